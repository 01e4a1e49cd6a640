import { callsForWarning } from '@acca/protocol/forecast';
import type { Session, Stop } from '@acca/protocol/session';
import type { UsageWindow } from '@acca/protocol/signals';
import { HOUR, MINUTE } from '@acca/protocol/time';
import { isSameReset, isUsedUp, modelOfWindow } from '@acca/protocol/usage';
import type { Database } from '@acca/store/database';
import {
  type Account,
  forgetUsage,
  getAccount,
  saveAccount,
  saveUsage,
  saveWindow,
  type WindowState,
  windowsOf,
} from '@acca/store/usage';
import { forecastOf, namedAccounts } from '@acca/store/usage-views';
import type { Actor, Daemon } from '../daemon';
import { correctEstimates, releaseWaits } from './waits';

/** Sessions report slightly out of order, so a small fall is no reset. */
const RESET_FALL = 25;

/** A meter can trail a refusal by this long. */
const METER_LAG = 5 * MINUTE;

const SHORTEST_WINDOW = 5 * HOUR;

/** Keeps what is learnt of each account's quota: from its meters, its refusals and the turns that it serves. */
export const recorder: Actor = (daemon) =>
  daemon.bus.on('usage.observed', 'stop.confirmed', 'turn.accepted').subscribe(({ event, session, before, at }) => {
    if (!session) return;
    if (event.type === 'turn.accepted') return noteServed(daemon.db, session, before?.context.stop?.window, at);
    daemon.bus.transaction(() => {
      noteLogin(daemon.db, session, event.type === 'usage.observed' ? event.login : event.stop.login, at);
      if (event.type === 'stop.confirmed') return noteRefusal(daemon.db, session, event.stop);
      noteReadings(daemon, session, event.windows, at);
      if (event.overage !== null) noteOverage(daemon.db, session, event.overage, at);
    });
  });

export function noteLogin(db: Database, account: Account, login: string | null, at: number): void {
  const known = getAccount(db, account)?.login ?? null;
  if (login === null || login === known) return;
  if (known !== null) forgetUsage(db, account, at);
  saveAccount(db, account, { login });
}

/** Withdraws the refusals that a served turn disproves: the account's, and that of the window it had stopped on. */
export function noteServed(db: Database, account: Account, stoppedOn: string | null | undefined, at: number): void {
  for (const { window, refusedAt, refusedUntil } of windowsOf(db, account)) {
    const isInForce = (refusedAt ?? at) <= at && (refusedUntil ?? at) > at;
    if (isInForce && (window === stoppedOn || modelOfWindow(window) === null)) {
      saveWindow(db, account, window, at, { refusedUntil: null });
    }
  }
}

function noteRefusal(db: Database, account: Account, { cause, window, resetAt, at }: Stop): void {
  if (cause !== 'limit' || window === null || resetAt === null) return;
  saveWindow(db, account, window, at, { refusedAt: at, refusedUntil: resetAt });
}

function noteOverage(db: Database, account: Account, overage: boolean, at: number): void {
  const resets = windowsOf(db, account).flatMap((state) => (isUsedUp(state) ? (state.resetsAt ?? []) : []));
  const reset = Math.max(...resets);
  saveAccount(db, account, { overageUntil: !overage ? null : reset > at ? reset : at + SHORTEST_WINDOW });
}

function noteReadings(daemon: Daemon, account: Session, readings: UsageWindow[], at: number): void {
  const { db } = daemon;
  const known = new Map(windowsOf(db, account).map((state) => [state.window, state]));
  const news = readings.filter((reading) => supersedes(reading, known.get(reading.window), at));
  const lifted = news.filter((reading) => showsEarlyReset(reading, known.get(reading.window), at));
  saveUsage(db, account, news, at);
  for (const { window } of lifted) saveWindow(db, account, window, at, { refusedUntil: null, warnedUntil: null });
  if (lifted.length > 0)
    releaseWaits(
      daemon,
      account,
      lifted.map(({ window }) => window),
      at,
    );
  if (news.some(isUsedUp)) correctEstimates(daemon, account);
  for (const reading of news) warnOnce(daemon, account, reading);
}

/** A host may hand in an old reading late. One from the future only means that the clock was set back. */
function supersedes(reading: UsageWindow, known: WindowState | undefined, at: number): boolean {
  if (!known || known.usedPercent === null) return true;
  return reading.usedPercent !== null && (known.observedAt <= at || known.observedAt > Date.now());
}

/** Free quota on a meter proves nothing, since a refusal outranks it. The meter has to have changed. */
function showsEarlyReset(reading: UsageWindow, known: WindowState | undefined, at: number): boolean {
  const { usedPercent, resetsAt } = reading;
  const isOver = (reset: number | null): boolean => reset !== null && reset <= at;
  if (!known || usedPercent === null || isOver(resetsAt)) return false;
  if (known.usedPercent !== null && !isOver(known.resetsAt)) return known.usedPercent - usedPercent >= RESET_FALL;
  const { refusedAt, refusedUntil } = known;
  if (refusedUntil === null || isOver(refusedUntil) || at - (refusedAt ?? at) < METER_LAG) return false;
  return 100 - usedPercent >= RESET_FALL && !isSameReset(resetsAt, refusedUntil);
}

function warnOnce({ db, bus }: Daemon, account: Account, { window, usedPercent, resetsAt }: UsageWindow): void {
  const now = Date.now();
  const state = windowsOf(db, account).find((candidate) => candidate.window === window);
  if (usedPercent === null || Math.max(state?.warnedUntil ?? 0, state?.refusedUntil ?? 0) > now) return;
  const limitAt = forecastOf(db, account, window, now);
  if (limitAt === null || !callsForWarning(window, limitAt, now)) return;
  const { tool, profile } = account;
  const name = namedAccounts(db).find((named) => named.tool === tool && named.profile === profile)?.name ?? tool;
  saveWindow(db, account, window, now, { warnedUntil: resetsAt ?? now + SHORTEST_WINDOW });
  const event = { type: 'usage.warning', tool, account: name, window, usedPercent, limitAt, resetsAt } as const;
  bus.publish({ actor: 'forecast', event });
}
