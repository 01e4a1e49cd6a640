import { accountOf, type Session } from '@acca/protocol/session';
import { DAY, HOUR, isoTime } from '@acca/protocol/time';
import type { LocalUsage } from '@acca/protocol/usage';
import type { Database } from '@acca/store/database';
import { unknownUsage } from '@acca/store/overview';
import { recentReadings } from '@acca/store/usage';
import { localUsage, namedAccounts, toPublicUsage } from '@acca/store/usage-views';
import type { MonitorStatus, MonitorUsage } from './view';

const WINDOW_LENGTHS = { five_hour: 5 * HOUR, seven_day: 7 * DAY };

/** A chart is a few hundred pixels wide. */
const MAX_POINTS = 100;

export function readUsage(
  db: Database,
  sessions: Session[],
  now: number,
): Pick<MonitorStatus, 'usage' | 'unknownUsage'> {
  const known = localUsage(db, now);
  const names = new Map(namedAccounts(db).map((account) => [accountOf(account), account.name]));
  return {
    usage: known.map((usage) => ({ ...toPublicUsage(usage), recent: recentUse(db, usage, now) })),
    unknownUsage: unknownUsage(db, sessions, known).map((account) => ({
      tool: account.tool,
      account: names.get(accountOf(account)) ?? account.tool,
      fault: account.fault,
    })),
  };
}

function recentUse(db: Database, usage: LocalUsage, now: number): MonitorUsage['recent'] {
  const length = Object.entries(WINDOW_LENGTHS).find(([span]) => usage.window.startsWith(span))?.[1] ?? DAY;
  const to = Math.max(now, usage.resetsAt === null ? now : Date.parse(usage.resetsAt));
  const from = to - length < now ? to - length : now - length;
  const all = recentReadings(db, usage, usage.window, from);
  const stride = Math.ceil(all.length / MAX_POINTS);
  const readings = all
    .filter((_, index) => (all.length - 1 - index) % stride === 0)
    .flatMap(({ observedAt, usedPercent }) => (usedPercent === null ? [] : { at: isoTime(observedAt), usedPercent }));
  return { from: isoTime(from), to: isoTime(to), readings };
}
