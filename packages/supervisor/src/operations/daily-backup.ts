import { log } from '@acca/platform/log-file';
import { bundledPath } from '@acca/platform/paths';
import { runToEnd } from '@acca/platform/run-to-end';
import { backupSection } from '@acca/platform/settings/operations';
import { readSection } from '@acca/platform/settings/read';
import { messageOf } from '@acca/protocol/errors';
import { HOUR, isoTime } from '@acca/protocol/time';
import { listBackups, newBackupPath, pruneBackups } from '@acca/store/backups';
import { readEvents } from '@acca/store/events';
import { exhaustMap, timer } from 'rxjs';
import type { Actor } from '../daemon';

/** Takes one copy on each day (UTC) after the store's first. */
export const dailyBackup: Actor = ({ bus, db }) => {
  const isDue = (): boolean => {
    const today = isoTime(Date.now()).slice(0, 10);
    const [first] = readEvents(db, {}, 1);
    const takenToday = listBackups().some(({ kind, takenAt }) => kind === 'daily' && takenAt.startsWith(today));
    return first !== undefined && isoTime(first.at) < today && !takenToday;
  };

  // In a process of its own, so that copying a large store delays no resume.
  const take = async (): Promise<void> => {
    const command = [bundledPath('cli.cjs'), 'backup', newBackupPath('daily')];
    const { ok, complaint } = await runToEnd(command, { patienceMs: HOUR });
    if (!ok) return log('error', `The daily backup failed: ${complaint}.`);
    pruneBackups('daily', readSection(backupSection).keep);
    bus.publish({ actor: 'backup', event: { type: 'backup.taken' } });
  };

  // A fault, such as a full disk, must not be the end of the backups.
  const takeIfDue = async (): Promise<void> => {
    try {
      if (isDue()) await take();
    } catch (error) {
      log('error', `The daily backup failed: ${messageOf(error)}`);
    }
  };

  return timer(0, HOUR).pipe(exhaustMap(takeIfDue)).subscribe();
};
