import { describeEvent, type LoggedEvent } from './events';
import { explainReason } from './reasons';
import { handleOf, type ProcState, type ResetSource, type Session, type Status, statusOf } from './session';
import type { Activity, TerminalState } from './signals';
import { formatDuration, formatLocalTime, isoTime } from './time';

/** What may leave the owner's terminal. Each field is listed here by hand, so that a new column cannot leak. */
export interface PublicSession {
  id: string;
  name: string | null;
  tool: string;
  status: Status;
  procState: ProcState;
  activity: Activity;
  terminal: TerminalState;
  resetAt: string | null;
  resetSource: ResetSource | null;
  reason: string | null;
  /** What happens next, as a sentence. */
  next: string;
  queuedMessages: number;
  createdAt: string;
  updatedAt: string;
}

export interface LocalSession extends PublicSession {
  cwd: string;
  profile: string;
  conversationId: string | null;
  pid: number | null;
  hostPid: number | null;
  startedBy: string | null;
}

export interface PublicEvent {
  seq: number;
  at: string;
  sessionId: string | null;
  type: string;
  text: string;
}

/** Above this, reading the conversation back after the cache has gone takes a noticeable share of the new window. */
const LARGE_CONTEXT_TOKENS = 200_000;

export function publicSession(session: Session, now: number): PublicSession {
  const { context } = session;
  return {
    id: session.id,
    name: session.name,
    tool: session.tool,
    status: statusOf(session),
    procState: context.procState,
    activity: context.activity,
    terminal: context.terminal,
    resetAt: isoTime(context.resetAt),
    resetSource: context.resetSource,
    reason: reasonOf(session),
    next: whatHappensNext(session, now),
    queuedMessages: context.messages.length,
    createdAt: isoTime(session.createdAt),
    updatedAt: isoTime(session.updatedAt),
  };
}

export function localSession(session: Session, now: number): LocalSession {
  return {
    ...publicSession(session, now),
    cwd: session.cwd,
    profile: session.profile,
    conversationId: session.conversationId,
    pid: session.context.procState === 'alive' ? (session.agentProcess?.pid ?? null) : null,
    hostPid: session.hostProcess?.pid ?? null,
    startedBy: session.startedBy,
  };
}

export function publicEvent(logged: LoggedEvent): PublicEvent {
  const { seq, sessionId } = logged;
  return { seq, at: isoTime(logged.at), sessionId, type: logged.event.type, text: describeEvent(logged) };
}

/** `Continues at 14:05 (in 2h 03m).` */
export function describeWait(resetAt: number, source: ResetSource | null, now: number): string {
  const verb = source === 'exact' ? 'Continues at' : 'Tries again at about';
  const estimate = source === 'exact' ? '' : ', an estimate';
  const remaining = resetAt > now ? `in ${formatDuration(resetAt - now)}` : 'due now';
  return `${verb} ${formatLocalTime(resetAt, now)} (${remaining}${estimate}).`;
}

function reasonOf(session: Session): string | null {
  // The name of a session that has ended may be another's by now.
  return (
    session.context.reason &&
    explainReason(session.context.reason, session.state === 'exited' ? session.id : handleOf(session))
  );
}

function whatHappensNext(session: Session, now: number): string {
  const { context } = session;
  const reason = reasonOf(session);
  switch (session.state) {
    case 'active.running':
    case 'active.resumed':
      return sentences(
        activitySentence(session),
        context.messages.length > 0 && 'A message is queued.',
        reason,
        context.failedSubagents && 'A subagent was refused and has not been restarted.',
      );
    case 'stopped.limitHit':
      return 'Working out the reset time.';
    case 'stopped.waiting': {
      const tokens = context.stop?.contextTokens ?? 0;
      return sentences(
        reason,
        describeWait(context.resetAt ?? now, context.resetSource, now),
        context.ask && 'Asks you first.',
        context.procState === 'alive' && context.stop?.agentRetries && !context.ask && 'The agent waits by itself.',
        context.procState === 'exited' && 'The agent will be started again.',
        context.messages.length > 0 && 'Your message goes first.',
        tokens >= LARGE_CONTEXT_TOKENS &&
          `Its ${Math.round(tokens / 1000)}k-token context will use much of the new window.`,
      );
    }
    case 'stopped.probing':
      return 'Checking quota and waiting its turn.';
    case 'stopped.delivering':
      return sentences('Continuing as soon as it is safe.', reason);
    case 'stopped.confirming':
      return 'Prompt sent; waiting for the provider to accept it.';
    default:
      return reason ?? (context.headless ? 'Ended.' : `Ended. To go back: acca attach ${session.id}`);
  }
}

function activitySentence(session: Session): string {
  const { procState, activity } = session.context;
  if (procState === 'exited') return 'Starting.';
  if (activity === 'permission') return session.context.reason ? '' : explainReason('permission', handleOf(session));
  return activity === 'working' ? 'Working.' : 'At its prompt.';
}

function sentences(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}
