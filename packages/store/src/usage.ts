import type { Session } from '@acca/protocol/session';
import type { UsageWindow } from '@acca/protocol/signals';
import { MINUTE } from '@acca/protocol/time';
import { isSameReset, isUsedUp, type MeterReading, modelOfWindow } from '@acca/protocol/usage';
import { and, asc, desc, eq, gte, type SQL, sql } from 'drizzle-orm';
import type { Database } from './database';
import { firstTurnSince } from './events';
import { placeholdersFor, prepared } from './prepared';
import { usageAccounts, usageSamples, usageWindows } from './schema/usage';

export type Account = Pick<Session, 'tool' | 'profile'>;
export type AccountState = typeof usageAccounts.$inferSelect;
export type WindowState = typeof usageWindows.$inferSelect;

export interface UsageReading extends Account, UsageWindow {
  observedAt: number;
}

/** A meter that has not moved by a whole point is sampled this rarely, however many sessions report it. */
const SAMPLE_EVERY = 5 * MINUTE;
const MAX_READINGS = 1000;

function ofAccount(table: typeof usageAccounts | typeof usageWindows | typeof usageSamples): SQL | undefined {
  return and(eq(table.tool, sql.placeholder('tool')), eq(table.profile, sql.placeholder('profile')));
}

const oneAccount = prepared((db) => db.select().from(usageAccounts).where(ofAccount(usageAccounts)).prepare());
const accountWindows = prepared((db) =>
  db.select().from(usageWindows).where(ofAccount(usageWindows)).orderBy(asc(usageWindows.window)).prepare(),
);
const upsertWindow = prepared((db) => {
  const { values, updates } = placeholdersFor(usageWindows);
  const target = [usageWindows.tool, usageWindows.profile, usageWindows.window];
  return db.insert(usageWindows).values(values).onConflictDoUpdate({ target, set: updates }).prepare();
});
const insertSample = prepared((db) => db.insert(usageSamples).values(placeholdersFor(usageSamples).values).prepare());
const newestSamples = prepared((db) => {
  const { window, usedPercent, resetsAt, observedAt } = usageSamples;
  return db
    .select({ usedPercent, resetsAt, observedAt })
    .from(usageSamples)
    .where(
      and(ofAccount(usageSamples), eq(window, sql.placeholder('window')), gte(observedAt, sql.placeholder('since'))),
    )
    .orderBy(desc(observedAt))
    .limit(sql.placeholder('limit'))
    .prepare();
});

/** In the order in which they were first seen. */
export function allAccounts(db: Database): AccountState[] {
  return db.select().from(usageAccounts).orderBy(asc(usageAccounts.id)).all();
}

export function getAccount(db: Database, { tool, profile }: Account): AccountState | null {
  return oneAccount(db).get({ tool, profile }) ?? null;
}

export function saveAccount(db: Database, { tool, profile }: Account, change: Partial<AccountState> = {}): void {
  const row = { ...change, tool, profile };
  const target = [usageAccounts.tool, usageAccounts.profile];
  db.insert(usageAccounts).values(row).onConflictDoUpdate({ target, set: row }).run();
}

export function windowsOf(db: Database, { tool, profile }: Account): WindowState[] {
  return accountWindows(db).all({ tool, profile });
}

/** Changes what is known of a window. One that is new starts as unknown at `at`. */
export function saveWindow(
  db: Database,
  account: Account,
  window: string,
  at: number,
  change: Partial<WindowState>,
): void {
  const { tool, profile } = account;
  const known = windowsOf(db, account).find((state) => state.window === window);
  if (!known) saveAccount(db, account);
  const unknown = { usedPercent: null, resetsAt: null, refusedAt: null, refusedUntil: null, warnedUntil: null };
  upsertWindow(db).run({ ...unknown, observedAt: at, ...known, ...change, tool, profile, window });
}

export function saveUsage(db: Database, account: Account, windows: UsageWindow[], observedAt: number): void {
  const { tool, profile } = account;
  for (const { window, usedPercent, resetsAt } of windows) {
    const reading = { usedPercent, resetsAt, observedAt };
    saveWindow(db, account, window, observedAt, reading);
    const previous = newestSamples(db).get({ tool, profile, window, since: observedAt - SAMPLE_EVERY, limit: 1 });
    if (!previous || differs(previous, reading)) insertSample(db).run({ id: null, tool, profile, window, ...reading });
  }
}

/** Nothing that was read under one login says anything about the next. The samples stay, as history. */
export function forgetUsage(db: Database, { tool, profile }: Account, at: number): void {
  db.delete(usageWindows).where(ofAccount(usageWindows)).run({ tool, profile });
  saveAccount(db, { tool, profile }, { loginSince: at, allowed: null, overageUntil: null, fault: null });
}

/** The newest meter reading of each of an account's windows. A window with no meter has the reset that a stop named. */
export function latestUsage(db: Database, account: Account): UsageReading[] {
  return windowsOf(db, account).map(({ tool, profile, window, usedPercent, resetsAt, observedAt, refusedUntil }) => ({
    tool,
    profile,
    window,
    usedPercent,
    resetsAt: usedPercent === null ? (refusedUntil ?? resetsAt) : resetsAt,
    observedAt,
  }));
}

/** A window's readings since then, under the present login: oldest first, and at most the last 1000. */
export function recentReadings(db: Database, account: Account, window: string, since: number): MeterReading[] {
  const { tool, profile } = account;
  const from = Math.max(since, getAccount(db, account)?.loginSince ?? 0);
  const readings = newestSamples(db).all({ tool, profile, window, since: from, limit: MAX_READINGS }).reverse();
  const latest = windowsOf(db, account).find((state) => state.window === window);
  if (!latest || latest.observedAt <= (readings.at(-1)?.observedAt ?? from)) return readings;
  return [...readings, { usedPercent: latest.usedPercent, resetsAt: latest.resetsAt, observedAt: latest.observedAt }];
}

export function onOverage(db: Database, account: Account, now: number): boolean {
  return (getAccount(db, account)?.overageUntil ?? 0) > now;
}

/** The reset of a meter that shows its window as used up, unless a turn has been served since. */
export function usedUpUntil(db: Database, state: WindowState, now: number): number | null {
  const isOut = isUsedUp(state) && (state.resetsAt ?? 0) > now;
  return isOut && firstTurnSince(db, state, state.observedAt) === null ? state.resetsAt : null;
}

/** Until when the account is out of quota on every model, by its meters and its refusals. */
export function accountLimitedUntil(db: Database, account: Account, now: number): number | null {
  const resets = windowsOf(db, account)
    .filter(({ window }) => modelOfWindow(window) === null)
    .flatMap((state) => [state.refusedUntil ?? 0, usedUpUntil(db, state, now) ?? 0]);
  const until = Math.max(...resets);
  return until > now ? until : null;
}

function differs(one: MeterReading, other: MeterReading): boolean {
  const points = ({ usedPercent }: MeterReading): number => Math.floor(usedPercent ?? -1);
  return points(one) !== points(other) || !isSameReset(one.resetsAt, other.resetsAt);
}
