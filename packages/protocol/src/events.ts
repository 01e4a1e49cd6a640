import { describeOperationsEvent, type OperationsEvent } from './events/operations';
import { describeRemoteEvent, type RemoteEvent } from './events/remote';
import { describeSessionEvent, type SessionEvent } from './events/session';
import { describeTeamEvent, type TeamEvent } from './events/team';
import { describeUsageEvent, type UsageEvent } from './events/usage';
import { describeWorkEvent, type WorkEvent } from './events/work';
import type { SessionState } from './session';

export type AccaEvent = SessionEvent | OperationsEvent | UsageEvent | RemoteEvent | WorkEvent | TeamEvent;

/** One row of the append-only log. */
export interface LoggedEvent {
  seq: number;
  at: number;
  sessionId: string | null;
  /** The part of acca, or the caller, that sent it. */
  actor: string;
  event: AccaEvent;
  stateBefore: SessionState | null;
  stateAfter: SessionState | null;
}

/** The event in plain words. No sentence holds a path, a conversation id or anyone's text. */
export function describeEvent(logged: LoggedEvent): string {
  return (
    describeSessionEvent(logged) ??
    describeOperationsEvent(logged) ??
    describeUsageEvent(logged) ??
    describeRemoteEvent(logged) ??
    describeWorkEvent(logged) ??
    describeTeamEvent(logged) ??
    logged.event.type
  );
}

/** What a person reading the log does not need to see unless they ask for all of it. */
export const ROUTINE_EVENTS: string[] = [
  'activity.changed',
  'usage.observed',
  'host.assigned',
  'host.linked',
  'host.gone',
  'channels.reloaded',
  'conversation.identified',
];
