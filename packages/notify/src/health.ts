import { getChannel, updateChannel } from '@acca/store/channels';
import type { Daemon } from '@acca/supervisor/daemon';
import type { ChannelFault } from './channel';

/** Records how the last try went. Only a change is written, so a long outage is two events. */
export function noteHealth({ bus, db }: Daemon, channel: string, fault: ChannelFault | null): void {
  const known = getChannel(db, channel);
  const problem = fault?.message ?? null;
  if (!known || known.problem === problem) return;
  bus.transaction(() => {
    updateChannel(db, channel, { problem, failingSince: fault && (known.failingSince ?? Date.now()) });
    if (problem === null) bus.publish({ actor: 'notifier', event: { type: 'channel.recovered', channel } });
    else if (known.problem === null) {
      bus.publish({ actor: 'notifier', event: { type: 'channel.failing', channel, problem } });
    }
  });
}
