import type { SessionEvent } from '@acca/protocol/events/session';
import type { SessionContext, Stop, StopCause } from '@acca/protocol/session';
import type { MessageKind } from '@acca/protocol/signals';
import { latestUsage, type UsageReading } from '@acca/store/usage';
import type { Actor } from '../daemon';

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
    bus.publish({ actor: 'detector', sessionId: session.id, event: judge(suspect, stop, latestUsage(db, session)) });
  });

export function judge(suspect: Suspect, known: Stop | null, usage: UsageReading[]): SessionEvent {
  const { kind, stopId, ...facts } = suspect;
  if (kind === 'warning') return { type: 'stop.dismissed', stopId, why: 'warning' };
  // A stop seen again never moves, unless the agent's own record now replaces what was read off a hook or the screen.
  const isRefinement = known !== null && known.source !== 'transcript' && suspect.source === 'transcript';
  if (known?.id === stopId && !isRefinement) return { type: 'stop.dismissed', stopId, why: 'duplicate' };
  // A spend cap only bites once a window is used up, so it lifts with that window.
  const lifts = suspect.resetAt !== null || exhaustedUntil(usage, suspect.at) !== null;
  const cause = kind === 'spend_limit' && lifts ? 'limit' : CAUSES[kind];
  return { type: 'stop.confirmed', stop: { ...facts, id: stopId, cause } };
}

/** The latest reset among the windows that a meter shows as used up. */
export function exhaustedUntil(usage: Pick<UsageReading, 'usedPercent' | 'resetsAt'>[], now: number): number | null {
  const resets = usage.flatMap(({ usedPercent, resetsAt }) =>
    (usedPercent ?? 0) >= 100 && resetsAt && resetsAt > now ? [resetsAt] : [],
  );
  return resets.length > 0 ? Math.max(...resets) : null;
}
