import { FORECAST_LOOK_BACK, forecastLimit } from '@acca/protocol/forecast';
import { isoTime } from '@acca/protocol/time';
import {
  isUsedUp,
  type LocalUsage,
  type MeterReading,
  modelOfWindow,
  type PublicUsage,
  windowLabel,
} from '@acca/protocol/usage';
import type { Database } from './database';
import { type Account, type AccountState, allAccounts, recentReadings, type WindowState, windowsOf } from './usage';

export interface NamedAccount extends AccountState {
  /** Tells two profiles of one agent apart without giving their folders away. */
  name: string;
}

export function namedAccounts(db: Database): NamedAccount[] {
  const counts = new Map<string, number>();
  return allAccounts(db).map((account) => {
    const count = (counts.get(account.tool) ?? 0) + 1;
    counts.set(account.tool, count);
    return { ...account, name: count === 1 ? account.tool : `${account.tool} ${count}` };
  });
}

/** Every known window, account by account, with those that hold for the whole account first. */
export function localUsage(db: Database, now: number): LocalUsage[] {
  return namedAccounts(db).flatMap((account) => {
    const isOfModel = ({ window }: WindowState): number => Number(modelOfWindow(window) !== null);
    const windows = windowsOf(db, account).sort((one, other) => isOfModel(one) - isOfModel(other));
    return windows.map((state) => {
      const shown = presentReading(state, now);
      const canRise = shown.usedPercent !== null && !isUsedUp(shown);
      return {
        tool: account.tool,
        profile: account.profile,
        account: account.name,
        window: state.window,
        label: windowLabel(state.window),
        usedPercent: shown.usedPercent,
        resetsAt: isoTime(shown.resetsAt),
        observedAt: isoTime(shown.observedAt),
        limitAt: isoTime(canRise ? forecastOf(db, account, state.window, now) : null),
        fault: account.fault,
      };
    });
  });
}

export function publicUsage(db: Database, now: number): PublicUsage[] {
  return localUsage(db, now).map(toPublicUsage);
}

/** Each field is listed by hand, so that a new one cannot leak. */
export function toPublicUsage(row: LocalUsage): PublicUsage {
  const { tool, account, window, label, usedPercent, resetsAt, observedAt, limitAt, fault } = row;
  return { tool, account, window, label, usedPercent, resetsAt, observedAt, limitAt, fault };
}

export function forecastOf(db: Database, account: Account, window: string, now: number): number | null {
  return forecastLimit(recentReadings(db, account, window, now - FORECAST_LOOK_BACK), now);
}

function presentReading(state: WindowState, now: number): MeterReading {
  const { refusedAt, refusedUntil, resetsAt } = state;
  const observedAt = Math.max(state.observedAt, refusedAt ?? 0);
  if (refusedUntil !== null && refusedUntil > now) return { usedPercent: 100, resetsAt: refusedUntil, observedAt };
  // Other machines share the account, so a window that has reset is not known to be empty.
  if (resetsAt !== null && resetsAt <= now) return { usedPercent: null, resetsAt, observedAt };
  return state.usedPercent === null ? { ...state, resetsAt: resetsAt ?? refusedUntil } : state;
}
