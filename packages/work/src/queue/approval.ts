import type { Attempt } from '@acca/protocol/work';
import { cardOf } from '@acca/store/attempts';
import type { Daemon } from '@acca/supervisor/daemon';
import { fingerprintOf } from '../dispatch/prompt';
import { endAttempt } from './end';

/** Ends an attempt that is yet to start if its card or rules are no longer what was approved, and says whether it did. */
export function voidIfChanged(daemon: Daemon, attempt: Attempt, actor?: string): boolean {
  const { db } = daemon;
  if (attempt.startedAt !== null || attempt.fingerprint === fingerprintOf(db, cardOf(db, attempt))) return false;
  endAttempt(daemon, attempt, { outcome: 'voided' }, actor);
  return true;
}
