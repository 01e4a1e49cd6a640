import { describe, expect, it } from 'vitest';
import { percentile } from '../../../bench/measure';
import { scoreForecast } from '../../../test/support/burn';
import { forecastLimit } from './forecast';
import { DAY, HOUR, MINUTE } from './time';
import { describeForecast, type MeterReading } from './usage';

const NOW = 100 * DAY;

/** Readings that end now. */
function readings(percents: (number | null)[], step = 10 * MINUTE, resetsAt = NOW + 4 * HOUR): MeterReading[] {
  return percents.map((usedPercent, index) => ({
    usedPercent,
    resetsAt,
    observedAt: NOW - (percents.length - 1 - index) * step,
  }));
}

describe('a forecast', () => {
  it('carries a steady rate on to the limit', () => {
    expect(forecastLimit(readings([45, 55, 65, 75]), NOW)).toBe(NOW + 25 * MINUTE);
  });

  it('rests on a whole day when the limit is days away', () => {
    expect(forecastLimit(readings([40, 45, 50, 55, 60], 6 * HOUR, NOW + 3 * DAY), NOW)).toBe(NOW + 2 * DAY);
  });

  it('starts again after an early reset', () => {
    expect(forecastLimit(readings([90, 95, 20, 40, 60]), NOW)).toBe(NOW + 20 * MINUTE);
  });

  it.each([
    ['no readings', []],
    ['two readings', readings([60, 80])],
    ['a few minutes', readings([60, 70, 80], MINUTE)],
    ['a rise that may be rounding', readings([96, 97, 98])],
    ['one jump', readings([50, 50, 50, 85])],
    ['a climb that has levelled off', readings([50, 70, 90, 90, 90])],
    ['a limit far beyond what was seen', readings([10, 15, 20])],
    ['a reset that comes first', readings([45, 55, 65, 75], 10 * MINUTE, NOW + 20 * MINUTE)],
    ['a meter that has gone unknown', readings([45, 55, 65, null])],
    ['a window that is used up', readings([70, 80, 90, 100])],
    ['the window before', [...readings([45, 55, 65, 70], 10 * MINUTE, NOW).slice(0, 3), ...readings([75])]],
  ])('is not made from %s', (_, given) => {
    expect(forecastLimit(given, NOW)).toBeNull();
  });

  it('lapses once the readings have stopped', () => {
    expect(forecastLimit(readings([45, 55, 65, 75]), NOW + 16 * MINUTE)).toBeNull();
  });

  it.each([
    ['steady', 3],
    ['bursty', 30],
  ] as const)('on %s use is typically within %i minutes, and warns of nearly every limit', (pace, minutes) => {
    const { errors, warnedShare, falseShare } = scoreForecast(pace, 60, 1);
    expect(percentile(errors, 0.5)).toBeLessThan(minutes);
    expect(warnedShare).toBeGreaterThan(0.9);
    expect(falseShare).toBeLessThan(0.1);
  });

  it.each([
    [10_000, '1 min'],
    [26 * MINUTE, '25 min'],
    [59 * MINUTE, '1h'],
    [82 * MINUTE, '1h 20m'],
    [30.4 * HOUR, '1d 6h'],
    [2 * DAY, '2d'],
  ])('%i ms away reads as about %s', (left, words) => {
    expect(describeForecast(NOW + left, NOW)).toBe(`limit in about ${words}`);
  });
});
