import type { LoggedEvent } from '../events';

export type ConfirmationStep = 'requested' | 'confirmed' | 'declined' | 'expired' | 'delivered' | 'dropped';

export type RemoteEvent =
  | { type: 'channels.reloaded' }
  | { type: 'channel.failing'; channel: string; problem: string }
  | { type: 'channel.recovered'; channel: string }
  | { type: 'output.shared'; shared: boolean }
  | { type: 'remote.paired'; chatId: number; senderId: number }
  /** `last`: the day's cap is reached, and no more are recorded for now. */
  | { type: 'remote.denied'; chatId: number | null; senderId: number | null; last: boolean }
  | { type: 'remote.throttled' }
  | { type: 'remote.command'; command: string }
  | { type: 'remote.refused'; command: string; why: keyof typeof REFUSALS }
  | { type: 'remote.send'; step: ConfirmationStep; confirmationId: number; replyTo: string };

const REFUSALS = {
  stale: 'it was sent too long ago',
  forwarded: 'it was forwarded',
  token: 'the token is unknown, used up or for someone else',
  button: 'the button is unknown',
};

const STEPS: Record<ConfirmationStep, string> = {
  requested: 'awaits confirmation',
  confirmed: 'was confirmed',
  declined: 'was discarded',
  expired: 'expired unconfirmed',
  delivered: 'began a turn',
  dropped: 'was dropped',
};

export function describeRemoteEvent({ event, actor }: LoggedEvent): string | null {
  switch (event.type) {
    case 'channels.reloaded':
      return 'Channel settings read again';
    case 'channel.failing':
      return `Channel ${event.channel} is failing. ${event.problem}`;
    case 'channel.recovered':
      return `Channel ${event.channel} works again`;
    case 'output.shared':
      return `Sharing of output turned ${event.shared ? 'on' : 'off'} by ${actor}`;
    case 'remote.paired':
      return `Paired with Telegram user ${event.senderId} in chat ${event.chatId}`;
    case 'remote.denied': {
      const who = `Telegram user ${event.senderId ?? 'unknown'} in chat ${event.chatId ?? 'unknown'}`;
      return `Ignored ${who}${event.last ? '; no more of these are recorded for now' : ''}`;
    }
    case 'remote.throttled':
      return `Too many commands from ${actor}`;
    case 'remote.command':
      return `Command ${event.command} from ${actor}`;
    case 'remote.refused':
      return `Refused ${event.command} from ${actor}: ${REFUSALS[event.why]}`;
    case 'remote.send':
      return `Remote text ${event.confirmationId} ${STEPS[event.step]} (${actor})`;
    default:
      return null;
  }
}
