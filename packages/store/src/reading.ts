import { type Database, openReader } from './database';

/** Reads one consistent view. No connection is kept, so what stays open follows a restore and never holds one up. */
export function readStore<Result>(read: (db: Database | null) => Result): Result {
  const db = openReader();
  if (!db) return read(null);
  try {
    return db.$client.transaction(() => read(db))();
  } finally {
    db.$client.close();
  }
}
