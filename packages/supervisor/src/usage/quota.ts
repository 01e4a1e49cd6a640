import type { ResetSource, Stop } from '@acca/protocol/session';
import { HOUR, MINUTE, SECOND } from '@acca/protocol/time';
import { isSameReset, isUsedUp, type MeterReading, modelOfWindow } from '@acca/protocol/usage';
import type { Database } from '@acca/store/database';
import { type Account, recentReadings, usedUpUntil, type WindowState, windowsOf } from '@acca/store/usage';

type Refusal = Pick<Stop, 'window' | 'resetAt' | 'at'>;

export interface Verdict {
  limitedUntil: number | null;
  resetSource: ResetSource;
}

/** A provider can be late to apply a reset. If it is later than this, a real try finds out more than a probe. */
const LONGEST_LAG = HOUR;
const LAG_STEPS = { shortest: 5 * SECOND, longest: 10 * MINUTE };

/** The windows that stand between a stopped session and its next turn: the account's, and those of its own model. */
export function windowsHolding(db: Database, account: Account, stop: Refusal): WindowState[] {
  const model = modelOfStop(db, account, stop);
  return windowsOf(db, account).filter(({ window }) => [null, model].includes(modelOfWindow(window)));
}

/** The model whose own limit caused a stop. Null if it was the account's, or there is no telling. */
export function modelOfStop(db: Database, account: Account, stop: Refusal): string | null {
  return stop.window === null ? modelUsedUp(db, windowsOf(db, account), stop) : modelOfWindow(stop.window);
}

/** Until when the meters say that a stopped session is out of quota, if they do. */
export function meteredUntil(db: Database, account: Account, stop: Refusal, now: number): number | null {
  return lastReset(db, windowsHolding(db, account, stop), stop, now);
}

/** What the meters, and the provider's own word if it has just given one, say about resuming now. */
export function judgeQuota(db: Database, account: Account, stop: Stop, allowed: boolean | null, now: number): Verdict {
  // An account that is served past its meters runs on credits.
  const holding = windowsHolding(db, account, stop).filter(({ window }) => !allowed || modelOfWindow(window) !== null);
  const metered = lastReset(db, holding, stop, now);
  if (metered !== null || allowed !== false) return { limitedUntil: metered, resetSource: 'exact' };
  const named = stop.resetAt === null ? stop.at : stop.resetAt + stop.slackMs;
  if (named > now) return { limitedUntil: named, resetSource: 'exact' };
  const step = Math.min(Math.max(now - named, LAG_STEPS.shortest), LAG_STEPS.longest);
  return { limitedUntil: now - named < LONGEST_LAG ? now + step : null, resetSource: 'backoff' };
}

function lastReset(db: Database, windows: WindowState[], stop: Refusal, now: number): number | null {
  const isOutranked = (state: WindowState): boolean =>
    state.window === stop.window && stop.resetAt !== null && state.observedAt < stop.at;
  const resets = windows.flatMap((state) => (isOutranked(state) ? [] : (usedUpUntil(db, state, now) ?? [])));
  return resets.length > 0 ? Math.max(...resets) : null;
}

/** A stop that names no window is put down to a model only if that one alone fits it. */
function modelUsedUp(db: Database, windows: WindowState[], stop: Refusal): string | null {
  const allPerModel = windows.every(({ window }) => modelOfWindow(window) !== null);
  const fits = (reading: MeterReading): boolean =>
    isUsedUp(reading) &&
    (stop.resetAt === null
      ? allPerModel && (reading.resetsAt ?? 0) > stop.at
      : isSameReset(reading.resetsAt, stop.resetAt));
  const fitting = windows.filter((state) => recentReadings(db, state, state.window, stop.at - HOUR).some(fits));
  const [model = null, ...others] = new Set(fitting.map(({ window }) => modelOfWindow(window)));
  return others.length === 0 ? model : null;
}
