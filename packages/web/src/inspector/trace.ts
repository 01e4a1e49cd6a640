import type { SessionState } from '@acca/protocol/session';
import { formatLocalTime } from '@acca/protocol/time';
import type { PublicSession } from '@acca/protocol/views';

/** How many of the latest steps a page holds. */
export const PAGE_STEPS = 5000;

export type ContextValue = string | number | boolean | null;
export type PublicContext = Record<string, ContextValue>;

export interface ContextChange {
  field: string;
  from: ContextValue;
  to: ContextValue;
}

export interface TraceStep {
  seq: number;
  at: string;
  type: string;
  text: string;
  actor: string;
  /** The states are the record's. All that follows comes from the replay. */
  before: SessionState | null;
  after: SessionState | null;
  /** Null if the chart took none. `arrow` is null for one that only changes the context. */
  transition: { arrow: string | null; guard: string | null; actions: string[] } | null;
  changes: ContextChange[];
  /** Why the chart passed over an event of a kind that it acts on elsewhere. */
  ignored: string | null;
  /** How the replay differs from the record here. */
  mismatch: string | null;
}

export interface Trace {
  generatedAt: string;
  version: string;
  session: PublicSession;
  ended: boolean;
  daemonRunning: boolean;
  /** Counts over the whole session, of which `steps` may be only the end. */
  stepCount: number;
  mismatchCount: number;
  steps: TraceStep[];
  /** The replay's context after the last step. */
  context: PublicContext;
  /** Where that differs from the stored context: `from` is the replay's value, and `to` the record's. */
  drift: ContextChange[];
}

export function isFaithful({ mismatchCount, drift }: Trace): boolean {
  return mismatchCount === 0 && drift.length === 0;
}

export function verdictOf(trace: Trace): string {
  const { stepCount, mismatchCount, drift } = trace;
  const steps = `${stepCount} ${stepCount === 1 ? 'step' : 'steps'}`;
  if (isFaithful(trace)) return `The replay of ${steps} matches the record.`;
  const now = Date.parse(trace.generatedAt);
  const fields = drift.map((change) => {
    const [replayed, recorded] = formatChange(change, now);
    return `${change.field} is ${replayed} in the replay and ${recorded} in the record`;
  });
  return [
    mismatchCount > 0 && `The replay differs from the record at ${mismatchCount} of ${steps}.`,
    drift.length > 0 && `At the end, ${fields.join('; ')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Both sides of a change. Two times within one second get their milliseconds, or they would read alike. */
export function formatChange({ from, to }: ContextChange, now: number): [string, string] {
  const [before, after] = [formatValue(from, now), formatValue(to, now)];
  const fraction = (value: ContextValue): string => (before === after && /(\.\d+)Z$/.exec(String(value))?.[1]) || '';
  return [before + fraction(from), after + fraction(to)];
}

export function formatValue(value: ContextValue, now: number): string {
  const isTime = typeof value === 'string' && /^\d{4}-\d\d-\d\dT/.test(value);
  return isTime ? formatLocalTime(Date.parse(value), now, { seconds: true }) : String(value ?? 'none');
}
