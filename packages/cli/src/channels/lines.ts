import type { ChannelHealth } from '@acca/protocol/notices';
import { paint, wrap } from '../output';

/** The channels' part of `acca status`: one line for those that work, and the cause for each that does not. */
export function channelLines(channels: ChannelHealth[]): string[] {
  const working = channels.filter(({ ok }) => ok).map(withBacklog);
  const failing = channels.flatMap((channel) =>
    channel.problem
      ? [`Channel ${withBacklog(channel)} is ${paint('red', 'failing')}`, ...wrap(channel.problem, '  ')]
      : [],
  );
  return [...(working.length > 0 ? wrap(`Channels ok: ${working.join(', ')}`) : []), ...failing];
}

function withBacklog({ name, waiting }: ChannelHealth): string {
  return waiting > 0 ? `${name} (${waiting} to send)` : name;
}
