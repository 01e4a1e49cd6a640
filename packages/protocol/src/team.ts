import { formatLocalTime } from './time';

export const AUDIENCES = ['worker', 'reviewer', 'controller'] as const;
export type Audience = (typeof AUDIENCES)[number];

export const NOTE_KINDS = ['lesson', 'decision'] as const;
export type NoteKind = (typeof NOTE_KINDS)[number];

export const CHECK_RESULTS = ['passed', 'failed', 'not-run'] as const;
export type CheckResult = (typeof CHECK_RESULTS)[number];

export const REFERENCE_STATUSES = ['candidate', 'read', 'adopted', 'rejected'] as const;
export type ReferenceStatus = (typeof REFERENCE_STATUSES)[number];

export const OPTIONAL_COLUMNS = ['kind', 'version', 'section', 'platforms', 'topics', 'applicability'] as const;

/** Empty cells are left out, so that two references are the same exactly when these are equal. */
export type ReferenceDetails = { title: string; source: string } & {
  [Column in (typeof OPTIONAL_COLUMNS)[number]]?: string;
} & {
  /** The sheet's other columns, as heading and value. */
  extra?: [string, string][];
};

export interface Lease {
  /** `off`: nothing is guarded. `vacant`: released or expired, so every protected write is refused. */
  state: 'off' | 'held' | 'vacant';
  holder: string | null;
  fence: number | null;
  expiresAt: string | null;
  caps: Record<string, number>;
}

export interface Evidence {
  card: string | null;
  check: string;
  commit: string;
  dirty: boolean;
  result: CheckResult;
  exitCode: number | null;
  declared: boolean;
  source: string | null;
  author: string;
  at: string;
}

export interface BatchContent {
  cards: string[];
  base: string;
  commit: string;
  metrics: Record<string, string>;
  /** Why it was merged over its gaps: a reason, or the id of an approved decision. */
  why: string | null;
  decision: string | null;
  evidence: Evidence[];
  gaps: string[];
}

export interface Batch extends BatchContent {
  id: string;
  author: string;
  at: string;
}

export interface Note {
  id: string;
  kind: NoteKind;
  text: string;
  source: string | null;
  commit: string | null;
  corrects: string | null;
  correctedBy: string | null;
  approvedBy: string | null;
  author: string;
  at: string;
}

export function shortCommit(commit: string): string {
  return commit.slice(0, 7);
}

export function describeLease({ state, holder, fence, expiresAt, caps }: Lease, now: number): string {
  if (state === 'off') return 'No lead guards this project. To become its one controller: acca lead take';
  const capList = Object.entries(caps).map(([agent, most]) => `${agent}=${most}`);
  const capped = capList.length > 0 ? ` Caps: ${capList.join(', ')}.` : '';
  return expiresAt === null
    ? `Nobody holds the lead, so protected writes are refused.${capped} Take it with: acca lead take`
    : `${holder} holds the lead until ${formatLocalTime(Date.parse(expiresAt), now)} (fence ${fence}).${capped}`;
}
