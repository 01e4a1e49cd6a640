import { DAY, HOUR } from './time';
import { isSameReset, type MeterReading } from './usage';

/** The last hour tells of a limit that is near. Only a whole day, with its night, tells of one further off. */
const LOOK_BACKS = [
  { length: HOUR, shortest: HOUR / 6, freshFor: HOUR / 4 },
  { length: DAY, shortest: DAY * 0.75, freshFor: DAY / 2 },
];
export const FORECAST_LOOK_BACK = DAY;

const MIN_READINGS = 3;

/** Meters move in whole points, so a smaller rise is mostly rounding. */
const MIN_RISE = 4;

/** How far ahead a forecast may reach, as a multiple of the time that it rests on. */
const MAX_REACH = 2;

interface Point {
  at: number;
  used: number;
}

/**
 * When a window will be used up at its recent rate, given its readings, oldest first. Null unless they support a
 * forecast: enough of them, fresh, rising all along, and pointing to a time before the reset.
 */
export function forecastLimit(readings: readonly MeterReading[], now: number): number | null {
  const points = presentRun(readings);
  const last = points.at(-1);
  const resetsAt = readings.at(-1)?.resetsAt ?? Number.POSITIVE_INFINITY;
  if (!last || last.used >= 100) return null;
  for (const { length, shortest, freshFor } of LOOK_BACKS) {
    const recent = points.filter(({ at }) => at >= last.at - length);
    const limitAt = now - last.at <= freshFor ? extrapolate(recent, shortest) : null;
    if (limitAt !== null) return limitAt > now && limitAt < resetsAt ? Math.round(limitAt) : null;
  }
  return null;
}

/** A weekly limit takes longer to plan around, and costs more to meet. */
export function callsForWarning(window: string, limitAt: number, now: number): boolean {
  return limitAt - now <= (window.startsWith('seven_day') ? DAY : HOUR / 2);
}

/** The readings since the window last reset, on time or early. */
function presentRun(readings: readonly MeterReading[]): Point[] {
  const resetsAt = readings.at(-1)?.resetsAt ?? null;
  let run: Point[] = [];
  for (const { usedPercent: used, observedAt: at, ...reading } of readings) {
    if (used === null || !isSameReset(reading.resetsAt, resetsAt)) run = [];
    else if (used <= (run.at(-1)?.used ?? 0) - MIN_RISE) run = [{ at, used }];
    else run.push({ at, used });
  }
  return run;
}

function extrapolate(points: Point[], shortest: number): number | null {
  const [first] = points;
  const last = points.at(-1);
  if (!first || !last || points.length < MIN_READINGS) return null;
  const span = last.at - first.at;
  const rise = last.used - first.used;
  if (span < shortest || rise < MIN_RISE || !risesThroughout(points, first, last)) return null;
  const left = ((100 - last.used) / rise) * span;
  return left <= MAX_REACH * span ? last.at + left : null;
}

/** One jump, or a climb that has since levelled off, is not a rate. */
function risesThroughout(points: Point[], first: Point, last: Point): boolean {
  const middle = (first.at + last.at) / 2;
  const before = points.findLast(({ at }) => at <= middle) ?? first;
  const after = points.find(({ at }) => at > middle) ?? last;
  const halfway = before.used + ((after.used - before.used) * (middle - before.at)) / (after.at - before.at);
  const earlyShare = (halfway - first.used) / (last.used - first.used);
  return earlyShare >= 0.15 && earlyShare <= 0.85;
}
