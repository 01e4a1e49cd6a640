import { HOUR, SECOND } from '@acca/protocol/time';
import type { Attempt } from '@acca/protocol/work';
import { attemptsIn } from '@acca/store/attempts';
import type { Daemon } from '@acca/supervisor/daemon';
import { Subject } from 'rxjs';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { NEVER } from './alarm';
import { Queue } from './queue';
import { quotaHold } from './quota';

vi.mock('@acca/store/attempts');
vi.mock('@acca/platform/settings/read', () => ({
  readSection: () => ({ capacity: 0 }),
  readNamedSections: () => new Map(),
}));
vi.mock('../cards/dependencies', () => ({ unmetDependencies: () => [] }));
vi.mock('./quota');
vi.mock('./settings-changes', async () => ({ settingsChanges$: (await import('rxjs')).NEVER }));

beforeEach(() => {
  vi.useFakeTimers();
  return () => void vi.useRealTimers();
});

/** A running queue with one card that waits, after its first look. */
function queueHeldBy(hold: 'limit' | 'paused', until: number) {
  const commits$ = new Subject();
  vi.mocked(attemptsIn).mockImplementation((_, state) => (state === 'queued' ? [{ hold } as Attempt] : []));
  const looks = vi.mocked(quotaHold).mockReturnValue({ hold: hold === 'limit' ? hold : null, until });
  onTestFinished(new Queue({ bus: { commits$ } } as unknown as Daemon).run());
  vi.advanceTimersByTime(0);
  looks.mockClear();
  return { commits$, looks };
}

test('a paused queue has no timer, and looks again at an event', () => {
  const { commits$, looks } = queueHeldBy('paused', NEVER);
  expect(vi.getTimerCount()).toBe(0);
  commits$.next({ event: { type: 'process.exited' }, sessionId: 'bcdfgh' });
  vi.advanceTimersByTime(0);
  expect(looks).toHaveBeenCalledOnce();
});

test('a limited queue is not looked at until the reset', () => {
  const { looks } = queueHeldBy('limit', Date.now() + 5 * HOUR);
  vi.advanceTimersByTime(5 * HOUR - 1);
  expect(looks).not.toHaveBeenCalled();
  looks.mockReturnValue({ hold: 'limit', until: NEVER });
  vi.advanceTimersByTime(1);
  expect(looks).toHaveBeenCalledOnce();
});

test('a reset that the machine slept through is seen on waking', () => {
  const { looks } = queueHeldBy('limit', Date.now() + 5 * HOUR);
  looks.mockReturnValue({ hold: 'limit', until: NEVER });
  vi.setSystemTime(Date.now() + 8 * HOUR);
  vi.advanceTimersByTime(5 * SECOND);
  expect(looks).toHaveBeenCalledOnce();
});
