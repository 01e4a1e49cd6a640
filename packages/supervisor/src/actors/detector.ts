import type { SessionEvent } from '@acca/protocol/events/session';
import type { SessionContext, Stop, StopCause } from '@acca/protocol/session';
import type { MessageKind } from '@acca/protocol/signals';
import type { Actor } from '../daemon';
import { meteredUntil } from '../usage/quota';

type Suspect = NonNullable<SessionContext['suspect']>;

const CAUSES: Record<Exclude<MessageKind, 'warning'>, StopCause> = {
  usage_limit: 'limit',
  spend_limit: 'billing',
  transient: 'transient',
  auth: 'login',
  context: 'context',
  not_a_limit: 'unknown',
};

/** Turns a failed turn into a stop with a cause, or dismisses it. */
export const detector: Actor = ({ bus, db }) =>
  bus.sessions$.subscribe((session) => {
    const { suspect, stop } = session.context;
    if (!suspect) return;
    bus.publish({
      actor: 'detector',
      sessionId: session.id,
      event: judge(suspect, stop, meteredUntil(db, session, suspect, suspect.at)),
    });
  });

export function judge(suspect: Suspect, known: Stop | null, metered: number | null): SessionEvent {
  const { kind, stopId, ...facts } = suspect;
  if (kind === 'warning') return { type: 'stop.dismissed', stopId, why: 'warning' };
  // A stop seen again never moves, unless the agent's own record now replaces what was read off a hook or the screen.
  const isRefinement = known !== null && known.source !== 'transcript' && suspect.source === 'transcript';
  if (known?.id === stopId && !isRefinement) return { type: 'stop.dismissed', stopId, why: 'duplicate' };
  // A spend cap only bites once a window is used up, so it lifts with that window.
  const lifts = suspect.resetAt !== null || metered !== null;
  const cause = kind === 'spend_limit' && lifts ? 'limit' : CAUSES[kind];
  return { type: 'stop.confirmed', stop: { ...facts, id: stopId, cause } };
}
