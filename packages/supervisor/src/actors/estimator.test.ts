import type { Stop } from '@acca/protocol/session';
import { DAY, HOUR, MINUTE, SECOND } from '@acca/protocol/time';
import { expect, it } from 'vitest';
import { type AccountHistory, estimateReset } from './estimator';

const NOW = Date.UTC(2027, 0, 4, 12);
const FIRST = { refusals: 0, backoffs: 0, resetAt: null, resetSource: null };
const NO_HISTORY: AccountHistory = { usage: [], meteredUntil: null, firstTurnSince: () => null };

function estimate(stop: Partial<Stop>, history: Partial<AccountHistory> = {}, wait = {}) {
  const whole = { at: NOW, resetAt: null, slackMs: 0, window: 'five_hour', ...stop } as Stop;
  return estimateReset(whole, { ...FIRST, ...wait }, { ...NO_HISTORY, ...history });
}

it('waits past the minute that a printed time stands for', () => {
  const { resetAt, resetSource, dueAt } = estimate({ resetAt: NOW + HOUR, slackMs: MINUTE });
  expect([resetAt, resetSource]).toEqual([NOW + HOUR, 'exact']);
  expect(dueAt).toBeGreaterThan(NOW + HOUR + MINUTE);
});

it('takes a time that has just passed for now, but not again after a refusal', () => {
  expect(estimate({ resetAt: NOW - 3 * MINUTE }).dueAt).toBeLessThan(NOW);
  expect(estimate({ resetAt: NOW - 3 * MINUTE }, {}, { refusals: 1 })).toMatchObject({
    resetSource: 'backoff',
    dueAt: NOW + 15 * SECOND,
  });
});

it('takes the time from a meter that is used up', () => {
  expect(estimate({}, { meteredUntil: NOW + DAY })).toMatchObject({ resetAt: NOW + DAY, resetSource: 'exact' });
});

it('guesses the end of a window from its first turn, or from the week before', () => {
  expect(estimate({}, { firstTurnSince: () => NOW - 2 * HOUR })).toMatchObject({
    resetAt: NOW + 3 * HOUR,
    resetSource: 'heuristic',
  });
  const usage = [{ window: 'seven_day', resetsAt: NOW - 9 * DAY }];
  expect(estimate({ window: 'seven_day' }, { usage })).toMatchObject({
    resetAt: NOW + 5 * DAY,
    resetSource: 'heuristic',
  });
});

it('otherwise backs off, up to every five hours', () => {
  const waits = [0, 1, 2, 3, 4, 5, 6].map((backoffs) => estimate({}, {}, { refusals: backoffs, backoffs }).dueAt - NOW);
  expect(waits).toEqual([15 * SECOND, MINUTE, 5 * MINUTE, 15 * MINUTE, HOUR, 5 * HOUR, 5 * HOUR]);
});
