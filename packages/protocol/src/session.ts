import type { Activity, DeliveryFault, Failure, HoldReason, ProcessIdentity, TerminalState } from './signals';

export type Status = 'RUNNING' | 'LIMIT_HIT' | 'WAITING' | 'RESUMED' | 'BLOCKED' | 'FAILED' | 'EXITED';
export type ResetSource = 'exact' | 'heuristic' | 'backoff';
export type ProcState = 'alive' | 'exited';

export const STATUS_OF_STATE = {
  'active.running': 'RUNNING',
  'active.resumed': 'RESUMED',
  'stopped.limitHit': 'LIMIT_HIT',
  'stopped.waiting': 'WAITING',
  'stopped.probing': 'WAITING',
  'stopped.asking': 'BLOCKED',
  'stopped.delivering': 'WAITING',
  'stopped.held': 'BLOCKED',
  'stopped.confirming': 'WAITING',
  'stopped.blocked': 'BLOCKED',
  failed: 'FAILED',
  exited: 'EXITED',
} as const satisfies Record<string, Status>;
export type SessionState = keyof typeof STATUS_OF_STATE;

export type StopCause = 'limit' | 'transient' | 'login' | 'billing' | 'context' | 'unknown';

export interface Stop extends Omit<Failure, 'kind' | 'stopId'> {
  id: string;
  cause: StopCause;
  at: number;
}

export type Reason =
  | HoldReason
  | DeliveryFault
  | Exclude<StopCause, 'limit'>
  | 'ask'
  | 'attempts_exhausted'
  | 'limit_outlasted'
  | 'cancelled'
  | 'quit'
  | 'moved'
  | 'stopped'
  | 'reaped';

export interface Delivery {
  id: string;
  /** The owner's queued text, or null for the continue text. */
  messageId: string | null;
  sent: boolean;
  /** A person asked for this attempt, which overrides a change of login. */
  forced: boolean;
}

/** What the session's state chart remembers. */
export interface SessionContext {
  ask: boolean;
  headless: boolean;
  procState: ProcState;
  exitCode: number | null;
  activity: Activity;
  terminal: TerminalState;
  /** When the process, its activity or its terminal last changed. */
  quietSince: number;
  /** A failed turn that the detector has yet to judge. */
  suspect: (Failure & { at: number }) | null;
  stop: Stop | null;
  /** The first stop of the present run of refusals. */
  stoppedSince: number | null;
  refusals: number;
  /** Steps climbed on the backoff ladder since a reset time was last known. */
  backoffs: number;
  failedAttempts: number;
  resetAt: number | null;
  resetSource: ResetSource | null;
  dueAt: number | null;
  delivery: Delivery | null;
  deliveryCount: number;
  /** The agent died over our prompt, so an unanswered prompt in its record is ours. */
  lostAttempt: boolean;
  messages: string[];
  /** The stop for which the agent's own auto-continue must be turned off. */
  disarmStopId: string | null;
  failedSubagents: boolean;
  resumedBy: 'acca' | 'other' | null;
  reason: Reason | null;
}

/** What is needed to start the agent again once its host is gone. It holds no secret and no prompt. */
export interface LaunchRecord {
  command: string;
  args: string[];
  env: Record<string, string>;
  /** Login variables that were set, with a hash that tells the same values from others. */
  credentials: { names: string[]; hash: string } | null;
  /** Flags left out of `args` because their values can hold secrets. */
  withheldFlags: string[];
}

export interface Session {
  id: string;
  /** Only what the user gave with `--name`. */
  name: string | null;
  tool: string;
  /** The agent's profile folder. With `tool` it names the account. */
  profile: string;
  cwd: string;
  launch: LaunchRecord;
  shareOutput: boolean;
  startedBy: string | null;
  createdAt: number;
  updatedAt: number;
  archivedAt: number | null;
  state: SessionState;
  context: SessionContext;
  hostId: string | null;
  hostProcess: ProcessIdentity | null;
  /** The number of the last signal committed from the present host. */
  signalsSeen: number;
  agentProcess: ProcessIdentity | null;
  conversationId: string | null;
  cursor: number;
}

export function statusOf(session: Pick<Session, 'state'>): Status {
  return STATUS_OF_STATE[session.state];
}

export function isStopped(session: Pick<Session, 'state'>): boolean {
  return session.state.startsWith('stopped.');
}

export function isActive(session: Pick<Session, 'state'>): boolean {
  return session.state.startsWith('active.');
}

/** Nothing runs and nothing is planned. */
export function hasEnded(session: Pick<Session, 'state' | 'context'>): boolean {
  return !isActive(session) && !isStopped(session) && session.context.procState === 'exited';
}

export function accountOf(session: Pick<Session, 'tool' | 'profile'>): string {
  return `${session.tool}:${session.profile}`;
}

/** What to call a session in a sentence or a suggested command. */
export function labelOf(session: Pick<Session, 'id' | 'name'>): string {
  return session.name ?? session.id;
}

/** What to call the session in a command that a person may copy: its name, unless a shell would take that apart. */
export function handleOf(session: Pick<Session, 'id' | 'name'>): string {
  return session.name !== null && /^\w[\w.-]*$/.test(session.name) ? session.name : session.id;
}

/** A person quit during a wait, which can still be kept. */
export function canKeepWait({ reason, stop }: SessionContext): boolean {
  return reason === 'quit' && stop?.cause === 'limit';
}
