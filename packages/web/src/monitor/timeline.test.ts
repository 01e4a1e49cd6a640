import type { SessionState } from '@acca/protocol/session';
import { DAY, HOUR, MINUTE } from '@acca/protocol/time';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Timeline, timelineStart } from './timeline';
import { SLOTS } from './view';

const NOW = Date.UTC(2027, 0, 4, 12, 2);

function timelineOf(...turnings: [number, SessionState, ('idle' | 'working' | 'permission')?][]): Timeline {
  const timeline = new Timeline();
  for (const [ago, state, activity = null] of turnings) timeline.note({ at: NOW - ago, state, activity }, NOW);
  return timeline;
}

test('tells working, waiting, blocked, idle and ended time apart', () => {
  const timeline = timelineOf(
    [37 * MINUTE, 'active.running', 'idle'],
    [32 * MINUTE, 'active.running', 'working'],
    [22 * MINUTE, 'stopped.waiting'],
    [17 * MINUTE, 'stopped.held'],
    [12 * MINUTE, 'active.resumed', 'permission'],
    [7 * MINUTE, 'exited'],
  );
  expect(timeline.view(NOW)).toEqual({
    slots: 'iwwpbb..'.padStart(SLOTS, '.'),
    workingMs: 10 * MINUTE,
    waitingMs: 5 * MINUTE,
    blockedMs: 10 * MINUTE,
  });
});

test('a wait that began days ago fills the day, and counts no more than that', () => {
  const view = timelineOf([3 * DAY, 'stopped.waiting']).view(NOW);
  expect(view).toMatchObject({ slots: 'p'.repeat(SLOTS), waitingMs: NOW - timelineStart(NOW) });
});

test('a short turn shows in a slot that was mostly idle', () => {
  const timeline = timelineOf(
    [HOUR, 'active.running'],
    [6 * MINUTE, 'active.running', 'working'],
    [5.9 * MINUTE, 'active.running', 'idle'],
  );
  expect(timeline.view(NOW).slots).toMatch(/iwi$/);
});

test('a stop that is reported late takes back the time that was shown as working', () => {
  const timeline = timelineOf([2 * HOUR, 'active.running', 'working']);
  expect(timeline.view(NOW).workingMs).toBe(2 * HOUR);
  timeline.note({ at: NOW - HOUR, state: 'stopped.waiting', activity: null }, NOW);
  expect(timeline.view(NOW)).toMatchObject({ workingMs: HOUR, waitingMs: HOUR });
});

test('in any order of times, no moment is counted twice or lost', () => {
  const state = fc.constantFrom<SessionState>('active.running', 'stopped.waiting', 'stopped.blocked');
  const turning = fc.tuple(fc.integer({ min: -HOUR, max: 2 * DAY }), state, fc.constant('working' as const));
  fc.assert(
    fc.property(fc.array(turning, { maxLength: 30 }), (turnings) => {
      const view = timelineOf([3 * DAY, 'active.running', 'working'], ...turnings).view(NOW);
      expect(view.workingMs + view.waitingMs + view.blockedMs).toBe(NOW - timelineStart(NOW));
      expect(view.slots).toMatch(new RegExp(`^[wpb]{${SLOTS}}$`));
    }),
    { seed: 6 },
  );
});
