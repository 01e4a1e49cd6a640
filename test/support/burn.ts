import { callsForWarning, forecastLimit } from '@acca/protocol/forecast';
import { MINUTE } from '@acca/protocol/time';
import type { MeterReading } from '@acca/protocol/usage';
import { seeded } from './random';

const WINDOW_MINUTES = 300;

type Random = () => number;

/** The points that each minute of a 5-hour window uses, at a mean of 1. */
const PACES = {
  /** Every minute, give or take half. */
  steady: (random: Random) => Array.from({ length: WINDOW_MINUTES }, () => 0.5 + random()),
  /** Bursts of 5 to 25 minutes, each at its own rate, between pauses of 5 to 40. */
  bursty: (random: Random) => {
    const minutes: number[] = [];
    while (minutes.length < WINDOW_MINUTES) {
      const rate = 2.5 * (0.5 + random());
      minutes.push(...Array(5 + Math.floor(random() * 21)).fill(rate), ...Array(5 + Math.floor(random() * 36)).fill(0));
    }
    return minutes.slice(0, WINDOW_MINUTES);
  },
};
export type Pace = keyof typeof PACES;

export interface ForecastScore {
  /** In minutes, for each minute in which a forecast was shown and the limit did come. */
  errors: number[];
  /** The same, for the forecast that set the warning off. */
  warningErrors: number[];
  /** The share of limits that had a warning, and of warnings that had no limit. */
  warnedShare: number;
  falseShare: number;
}

/** Plays windows whose demand is 60% to 250% of the quota. The meter is read in whole points, in each minute of use. */
export function scoreForecast(pace: Pace, windows: number, seed: number): ForecastScore {
  const { below } = seeded(seed);
  const random: Random = () => below(1e6) / 1e6;
  const runs = Array.from({ length: windows }, () => {
    const perMinute = (60 + 190 * random()) / WINDOW_MINUTES;
    return play(PACES[pace](random).map((share) => share * perMinute));
  });
  const limited = runs.filter(({ limitAt }) => limitAt !== null);
  const warned = runs.filter(({ warning }) => warning !== null);
  const minutesOff = (forecast: number, limitAt: number | null): number => Math.abs(forecast - (limitAt ?? 0)) / MINUTE;
  return {
    errors: limited.flatMap(({ forecasts, limitAt }) => forecasts.map((forecast) => minutesOff(forecast, limitAt))),
    warningErrors: limited.flatMap(({ warning, limitAt }) => (warning === null ? [] : minutesOff(warning, limitAt))),
    warnedShare: limited.filter(({ warning }) => warning !== null).length / limited.length,
    falseShare: warned.filter(({ limitAt }) => limitAt === null).length / warned.length,
  };
}

function play(uses: number[]): { forecasts: number[]; warning: number | null; limitAt: number | null } {
  const readings: MeterReading[] = [];
  const forecasts: number[] = [];
  let warning: number | null = null;
  let used = 0;
  for (const [minute, use] of uses.entries()) {
    const now = (minute + 1) * MINUTE;
    used += use;
    if (used >= 100) return { forecasts, warning, limitAt: now };
    if (use > 0) readings.push({ usedPercent: Math.floor(used), resetsAt: WINDOW_MINUTES * MINUTE, observedAt: now });
    const forecast = forecastLimit(readings, now);
    if (forecast === null) continue;
    forecasts.push(forecast);
    if (use > 0 && callsForWarning('five_hour', forecast, now)) warning ??= forecast;
  }
  return { forecasts, warning, limitAt: null };
}
