import { type Database, openReader } from '@acca/store/database';

/** The store as it is at one moment, so that a card and its attempts agree while the daemon goes on writing. */
export function readSnapshot<Result>(read: (db: Database | null) => Result): Result {
  const db = openReader();
  return db ? db.$client.transaction(read)(db) : read(null);
}
