import type { LoggedEvent } from '../events';
import { explainReason } from '../reasons';
import type { ResetSource, Stop, StopCause } from '../session';
import type { ProcessIdentity, Signal } from '../signals';
import { formatLocalTime } from '../time';

export type DeadlineKind = 'resume' | 'reap' | 'launch';

export type SessionEvent =
  | Signal
  | { type: 'session.created'; tool: string; ask: boolean; headless: boolean }
  | { type: 'session.reopened' }
  | { type: 'host.assigned'; hostId: string; replacement: boolean }
  | { type: 'host.linked'; process: ProcessIdentity }
  | { type: 'host.gone' }
  | { type: 'signal.refused' }
  | { type: 'stop.confirmed'; stop: Stop }
  | { type: 'stop.dismissed'; stopId: string; why: 'duplicate' | 'warning' }
  | { type: 'reset.estimated'; resetAt: number; resetSource: ResetSource; dueAt: number }
  | { type: 'deadline.reached'; kind: DeadlineKind }
  /** `limitedUntil` is null when nothing speaks against resuming, which includes a probe that failed. */
  | { type: 'probe.finished'; limitedUntil: number | null; resetSource: ResetSource }
  | { type: 'probe.cleared' }
  | { type: 'resume.requested' }
  | { type: 'wait.cancelled' }
  | { type: 'wait.kept' }
  | { type: 'wait.moved' }
  | { type: 'end.requested' }
  | { type: 'message.queued'; messageId: string }
  | { type: 'message.delivered'; messageId: string }
  | { type: 'message.dropped'; messageId: string };

const STOPS: Record<StopCause, string> = {
  limit: 'Usage limit hit',
  transient: 'Turn lost to an overload or a dropped connection',
  login: 'Stopped: the login is missing or has expired',
  billing: 'Stopped: credit or a spend cap ran out',
  context: 'Stopped: the conversation is too long',
  unknown: 'Stopped, cause unknown',
};
const ACTIVITIES = { idle: 'Idle', working: 'Working', permission: 'Waiting on a permission dialog' };
const DEADLINES = {
  resume: 'The wait is over',
  reap: 'Idle with its terminal closed',
  launch: 'The agent never started',
};
const RESET_SOURCES = { exact: '', heuristic: ' (estimated from the window)', backoff: ' (estimated: backing off)' };

export function describeSessionEvent({
  event,
  at,
  actor,
  sessionId,
  stateBefore,
  stateAfter,
}: LoggedEvent): string | null {
  const time = (instant: number): string => formatLocalTime(instant, at, { seconds: true });
  const afterStop = stateBefore?.startsWith('stopped.') ?? false;
  switch (event.type) {
    case 'session.created':
      return `Session created for ${event.tool} by ${actor}`;
    case 'session.reopened':
      return `Reopened by ${actor}`;
    case 'host.assigned':
      return event.replacement ? 'Starting a new host' : 'Host assigned';
    case 'host.linked':
      return 'Host connected';
    case 'host.gone':
      return 'Host ended';
    case 'signal.refused':
      return 'Refused a malformed signal from the host';
    case 'process.started':
      return `Agent started (pid ${event.process.pid})`;
    case 'process.exited':
      if (event.cause === 'lost') return 'Agent went down with its host';
      return `Agent ${event.cause === 'quit' ? 'was quit' : 'exited'} (code ${event.code})`;
    case 'conversation.identified':
      return event.replaced ? 'Moved to another conversation' : 'Watching the conversation';
    case 'turn.started':
      return 'Turn started';
    case 'turn.accepted':
      if (!afterStop) return 'Provider accepted the turn';
      return stateBefore === 'stopped.confirming' ? 'Resumed by acca' : 'Resumed by someone else; acca stands down';
    case 'turn.interrupted':
      return 'Turn interrupted';
    case 'turn.failed':
      return `Turn failed: ${event.failure.kind.replaceAll('_', ' ')} (seen in the ${event.failure.source})`;
    case 'subagent.failed':
      return 'A subagent was refused; acca does not restart subagents';
    case 'builtin.cancelled':
      return "The agent's own auto-continue was cancelled at the keyboard";
    case 'activity.changed':
      return ACTIVITIES[event.activity];
    case 'terminal.changed':
      return `Terminal ${event.terminal}`;
    case 'stop.confirmed':
      return STOPS[event.stop.cause];
    case 'stop.dismissed':
      return event.why === 'duplicate' ? 'Same stop as before; nothing moves' : 'Only a warning';
    case 'reset.estimated':
      return `Waiting until ${time(event.resetAt)}${RESET_SOURCES[event.resetSource]}`;
    case 'deadline.reached':
      return DEADLINES[event.kind];
    case 'probe.finished':
      if (stateAfter === 'stopped.asking') return explainReason('ask', sessionId ?? 'ID');
      return event.limitedUntil === null ? 'Clear to continue' : `Still limited until ${time(event.limitedUntil)}`;
    case 'probe.cleared':
      return 'The limit was lifted early';
    case 'delivery.held':
      return `Holding. ${explainReason(event.reason, sessionId ?? 'ID')}`;
    case 'delivery.sent':
      return 'Prompt sent';
    case 'delivery.taken':
      return 'The agent ran it as a command';
    case 'wait.moved':
      return explainReason('moved', '');
    case 'delivery.failed':
      return `Not sent. ${explainReason(event.reason, sessionId ?? 'ID')}`;
    case 'resume.requested':
      return `Resume requested by ${actor}`;
    case 'wait.cancelled':
      return `Wait cancelled by ${actor}`;
    case 'wait.kept':
      return 'Wait kept after quitting';
    case 'end.requested':
      return `Stop requested by ${actor}`;
    case 'message.queued':
      return `Message queued by ${actor}`;
    case 'message.delivered':
      return 'Message delivered';
    case 'message.dropped':
      return 'Message dropped: no turn began with it';
    default:
      return null;
  }
}
