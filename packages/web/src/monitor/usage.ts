import { DAY, HOUR, isoTime } from '@acca/protocol/time';
import type { LocalUsage } from '@acca/protocol/usage';
import type { Database } from '@acca/store/database';
import { recentReadings } from '@acca/store/usage';
import { localUsage, toPublicUsage } from '@acca/store/usage-views';
import type { MonitorUsage } from './view';

const WINDOW_LENGTHS = { five_hour: 5 * HOUR, seven_day: 7 * DAY };

/** A chart is a few hundred pixels wide. */
const MAX_POINTS = 100;

export function readUsage(db: Database, now: number): MonitorUsage[] {
  return localUsage(db, now).map((usage) => ({ ...toPublicUsage(usage), recent: recentUse(db, usage, now) }));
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
