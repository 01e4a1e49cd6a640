import { openReader } from '@acca/store/database';
import { openSessions } from '@acca/store/sessions';

/** Whether a daemon would have anything to do. */
export function hasOpenSessions(): boolean {
  try {
    const db = openReader();
    return db !== null && openSessions(db).length > 0;
  } catch {
    // No daemon could work from this store.
    return false;
  }
}
