import type { LaunchRecord, Reason } from './session';

export const OPEN_STATUSES = ['queued', 'dispatched', 'active', 'ready-for-review', 'blocked'] as const;
export const CLOSED_STATUSES = ['completed', 'merged', 'rejected', 'superseded'] as const;
export type CardStatus = (typeof OPEN_STATUSES)[number] | (typeof CLOSED_STATUSES)[number];

/** `dispatched` needs an approval and `merged` a batch, so neither is set by hand. */
export const HAND_STATUSES = [
  'queued',
  'active',
  'ready-for-review',
  'blocked',
  'completed',
  'rejected',
  'superseded',
] as const;
export type HandStatus = (typeof HAND_STATUSES)[number];

/** The work is there for another card to build on. */
export const DELIVERED_STATUSES: CardStatus[] = ['ready-for-review', 'completed', 'merged'];

/** `review` gets no right to edit. `manual` is an item of a checklist, and is never dispatched. */
export const CARD_MODES = ['edit', 'review', 'manual'] as const;
export type CardMode = (typeof CARD_MODES)[number];

export type Outcome =
  | 'succeeded'
  | 'reported_blocked'
  | 'denied'
  | 'crashed'
  | 'interrupted'
  | 'timed_out'
  | 'idle'
  | 'halted'
  | 'no_worktree'
  | 'login_lost'
  | 'voided'
  | 'withdrawn';

/** Why an approved attempt has not started. */
export type Hold = 'dependency' | 'limit' | 'overage' | 'paused' | 'capacity' | 'cap' | 'folder';

export interface Card {
  /** The project's root folder. */
  project: string;
  id: string;
  title: string | null;
  text: string;
  done: string | null;
  next: string | null;
  files: string[];
  assignee: string | null;
  /** The lowest goes first. */
  priority: number;
  lane: string | null;
  mode: CardMode;
  after: string[];
  /** A folder that the owner chose. Without one, the card gets a worktree of its own. */
  worktree: string | null;
  status: CardStatus;
  /** The outcome that led to the status, or null if a person set it. */
  outcome: Outcome | null;
  /** Its place in the order in which the project's cards were added. */
  position: number;
  createdBy: string;
  createdAt: number;
  updatedAt: number;
}

export type CardKey = Pick<Card, 'project' | 'id'>;

/** One dispatch of a card. From `running` on, it is an ordinary supervised session. */
export interface Attempt {
  id: string;
  project: string;
  cardId: string;
  number: number;
  state: 'requested' | 'queued' | 'starting' | 'running' | 'ended';
  requestedBy: string;
  approvedBy: string | null;
  /** The name of the worker profile. */
  worker: string;
  /** What the dispatch named, which later ones keep until a person names something else. */
  choice: { agent?: string; model?: string; effort?: string };
  tool: string;
  /** With `tool` it names the account. */
  profile: string;
  launch: LaunchRecord;
  /** What the worker is sent. It is erased at the start. */
  prompt: string | null;
  /** A hash of the card and the rules as they were approved. */
  fingerprint: string;
  /** The session whose conversation this attempt goes on with. */
  continues: string | null;
  /** The checkout whose HEAD a new worktree starts from. */
  origin: string;
  folder: string;
  /** Null in a folder that the owner chose. */
  branch: string | null;
  baseCommit: string | null;
  /** Zero means none. */
  timeout: number;
  idleTimeout: number;
  workedMs: number;
  /** Null while the time-outs are paused. */
  workingSince: number | null;
  hold: Hold | null;
  /** The reserved id of its session, which exists from `running` on. */
  sessionId: string;
  /** Set before the end when acca itself stops the worker. */
  outcome: Outcome | null;
  sessionReason: Reason | null;
  /** What Git or the agent said about a failure. For the owner's terminal only. */
  detail: string | null;
  changed: string[];
  outsideScope: string[];
  createdAt: number;
  startedAt: number | null;
  endedAt: number | null;
}

export interface Report {
  project: string;
  cardId: string;
  attemptId: string | null;
  author: string;
  source: 'report' | 'last_message';
  text: string;
  unverified: string | null;
  blocked: boolean;
  /** From an older attempt or a replaced worker. It is kept, and is never the card's report. */
  late: boolean;
  at: number;
}

export interface Handoff {
  project: string;
  /** A worker's handoff belongs to its card. The project's own has an empty id. */
  cardId: string;
  author: string;
  plan: string;
  next: string | null;
  keep: string | null;
  pending: string | null;
  verify: string | null;
  at: number;
}

// Fixed sentences with no paths in them, so that they can go to any channel. ID stands for the card.
const OUTCOMES: Record<Outcome, string> = {
  succeeded: 'The worker finished. Read its report: acca task show ID',
  reported_blocked: 'The worker says that it is blocked. Answer it: acca dispatch ID --say TEXT',
  denied:
    'The worker was denied a permission. Allow it in the args of its profile in config.toml, then: acca dispatch ID',
  crashed: 'The worker failed. Its edits are kept. See why: acca task show ID',
  interrupted: 'The worker was interrupted. Its edits are kept. To go on: acca dispatch ID --say TEXT',
  timed_out: 'The worker ran out of time. Its edits are kept. To go on: acca dispatch ID --say TEXT',
  idle: 'The worker was silent for too long. Its edits are kept. To go on: acca dispatch ID --say TEXT',
  halted: 'The agent could not go on. See why: acca task show ID',
  no_worktree: 'Its worktree is missing or could not be made. See why: acca task show ID',
  login_lost:
    'It was dispatched with a login or flag that acca does not store, and the daemon has restarted. Run: acca dispatch ID',
  voided: 'The card or the rules changed after the dispatch, so it did not start. Run: acca dispatch ID',
  withdrawn: 'The dispatch was withdrawn before it started.',
};

const HOLDS: Record<Hold, string> = {
  dependency: 'Waits for the cards that it comes after.',
  limit: 'Waits for the usage limit to reset.',
  overage: 'Held while the account runs on paid overage.',
  paused: 'Paused, since a capacity in config.toml is 0.',
  capacity: 'Waits for a free slot.',
  cap: "Waits for a slot under the lead's cap.",
  folder: 'Waits for another session to leave its folder.',
};

export function explainOutcome(outcome: Outcome, cardId: string): string {
  return OUTCOMES[outcome].replaceAll(/\bID\b/g, () => cardId);
}

export function explainHold(hold: Hold): string {
  return HOLDS[hold];
}

export function isOpen({ status }: Pick<Card, 'status'>): boolean {
  return (OPEN_STATUSES as readonly string[]).includes(status);
}
