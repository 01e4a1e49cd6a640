import { closeSync, openSync } from 'node:fs';
import { isLockFault, openSqlite } from './database';

/**
 * Takes a lock that the system frees when this process dies, however it dies. Node has no such call, and SQLite has
 * one on every platform. Returns the way to release it, which must be kept, or null if another process holds it.
 */
export function tryLock(path: string): (() => void) | null {
  closeSync(openSync(path, 'a', 0o600));
  const file = openSqlite(path, { timeout: 0 });
  try {
    file.pragma('journal_mode = MEMORY');
    file.exec('BEGIN EXCLUSIVE');
    return () => file.close();
  } catch (error) {
    file.close();
    if (isLockFault(error)) return null;
    throw error;
  }
}
