import { statfsSync } from 'node:fs';
import { storePath } from '@acca/platform/paths';
import { DAY, formatLocalTime } from '@acca/protocol/time';
import { listBackups } from '@acca/store/backups';
import { openReader } from '@acca/store/database';
import { readEvents } from '@acca/store/events';
import { damageIn } from '@acca/store/restore';
import { failure, type Outcome, ok, warning } from './finding';

const LOW_SPACE_BYTES = 100e6;

export function checkStore(): Outcome[] {
  const db = openReader();
  if (!db) return [ok('Nothing is stored yet.')];
  if (damageIn(db.$client, 'quick_check')) {
    return [failure(`${storePath()} is damaged.`, 'Choose from acca backup --list, then: acca backup --restore FILE')];
  }
  const now = Date.now();
  const latest = listBackups().findLast(({ kind }) => kind !== 'replaced');
  const backedUpAt = latest && Date.parse(latest.takenAt);
  const outcomes = [
    ok(`${storePath()} is intact.${backedUpAt ? ` Last backup: ${formatLocalTime(backedUpAt, now)}.` : ''}`),
  ];
  if (now - (backedUpAt ?? readEvents(db, {}, 1)[0]?.at ?? now) > 2 * DAY) {
    outcomes.push(warning('There is no backup from the last two days.', 'Take one: acca backup'));
  }
  const { bavail, bsize } = statfsSync(storePath());
  if (bavail * bsize < LOW_SPACE_BYTES) outcomes.push(warning('Its disk has under 100 MB left.', 'Free some space.'));
  return outcomes;
}
