import { log } from '@acca/platform/log-file';
import { HOUR } from '@acca/protocol/time';
import { expect, onTestFinished, test, vi } from 'vitest';
import type { Daemon } from '../daemon';
import { dailyBackup } from './daily-backup';

vi.mock('@acca/platform/log-file');
vi.mock('@acca/store/events', () => ({
  readEvents() {
    throw new Error('The store is locked.');
  },
}));

test('a fault is logged, and the backup is tried again an hour later', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  dailyBackup({} as Daemon);
  await vi.advanceTimersByTimeAsync(HOUR);
  expect(vi.mocked(log).mock.calls).toEqual(Array(2).fill(['error', 'The daily backup failed: The store is locked.']));
});
