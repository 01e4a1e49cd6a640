import type { Attempt, Card, CardStatus, Handoff, Hold, Outcome, Report } from './work';

type Dated<T, Key extends keyof T> = Omit<T, Key> & { [K in Key]: null extends T[K] ? string | null : string };

export type HandoffView = Dated<Omit<Handoff, 'project' | 'cardId'>, 'at'> & { cardId: string | null };

export type ReportView = Dated<Omit<Report, 'project' | 'cardId'>, 'at'>;

export interface CardView extends Dated<Omit<Card, 'position' | 'title'>, 'createdAt' | 'updatedAt'> {
  /** The given title, or the start of the text. */
  title: string;
  /** What it waits for or needs, as a sentence. */
  note: string | null;
}

type ShownOfAttempt = 'id' | 'number' | 'state' | 'worker' | 'tool' | 'requestedBy' | 'approvedBy' | 'prompt';
type ShownOfResult = 'folder' | 'branch' | 'baseCommit' | 'hold' | 'outcome' | 'detail' | 'changed' | 'outsideScope';

export interface AttemptView extends Pick<Attempt, ShownOfAttempt | ShownOfResult> {
  sessionId: string | null;
  command: string[];
  startedAt: string | null;
  endedAt: string | null;
}

export interface CardDetail extends CardView {
  report: ReportView | null;
  /** Earlier and late ones, oldest first. */
  otherReports: ReportView[];
  /** Oldest first. */
  attempts: AttemptView[];
}

export interface CardList {
  project: string;
  cards: CardView[];
  leftOut: number;
}

export interface BriefView {
  project: string;
  me: string;
  handoff: HandoffView | null;
  /** What an agent is told. It is empty for a project with no record. */
  text: string;
  leftOut: string[];
}

/** What a dispatch would run. */
export interface DispatchPlan {
  cardId: string;
  worker: string;
  folder: string;
  branch: string | null;
  command: string[];
  /** Set for the worker, as part of its permissions. */
  variables: Record<string, string>;
  prompt: string;
  promptOnStdin: boolean;
  canContinue: boolean;
}

export interface WaitResult {
  timedOut: boolean;
  /** Those that have an outcome, or cannot go on without a person. */
  cards: CardDetail[];
  pending: string[];
}

/** All projects' work as counts and ids, which may leave the owner's terminal. */
export interface WorkSummary {
  /** Dispatched, and yet to start. */
  queued: number;
  active: number;
  awaitingApproval: number;
  readyForReview: number;
  blocked: number;
  /** The first few in the order in which they will start. */
  queue: { id: string; hold: Hold | null }[];
  /** The first few that need a person: requests, then blocked cards, then those to review. */
  attention: { id: string; status: CardStatus | 'awaiting-approval'; outcome: Outcome | null }[];
}
