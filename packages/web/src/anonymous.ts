import type { LoggedEvent } from '@acca/protocol/events';
import { type PublicEvent, publicEvent } from '@acca/protocol/views';

const WITHOUT_IDS: Record<string, string> = {
  'remote.paired': 'Paired with a Telegram user',
  'remote.denied': 'Ignored a Telegram user',
};

/** A Telegram caller's name ends in their account number, and one from another machine is `user@host`. */
export function anonymousActor(actor: string): string {
  return actor.includes('@') ? 'another machine' : actor.replace(/:\d+$/, '');
}

/** The public event without the names and numbers that point to a person, since a page gets shown and attached. */
export function anonymousEvent(logged: LoggedEvent): PublicEvent {
  const { event } = logged;
  const isOfChannel = event.type === 'channel.failing' || event.type === 'channel.recovered';
  const shown = publicEvent({
    ...logged,
    actor: anonymousActor(logged.actor),
    event: isOfChannel ? { ...event, channel: event.channel.replace(/ -?\d+$/, ' chat') } : event,
  });
  return { ...shown, text: WITHOUT_IDS[event.type] ?? shown.text };
}
