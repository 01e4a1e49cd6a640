import { existsSync, statSync } from 'node:fs';
import { OTHER_NODE } from '@acca/platform/faults';
import { storePath } from '@acca/platform/paths';
import { AccaError, codeOf } from '@acca/protocol/errors';
import Sqlite from 'better-sqlite3';
import { version as sqliteVersion } from 'better-sqlite3/package.json';
import { type BetterSQLite3Database, drizzle } from 'drizzle-orm/better-sqlite3';
import journal from '../migrations/meta/_journal.json';

export type Database = BetterSQLite3Database & { $client: Sqlite.Database };

/** Kept in the file as `user_version`, so that a reader can tell at no cost whether it fits. */
export const STORE_VERSION: number = journal.entries.length;

export function openSqlite(path: string, options: Sqlite.Options): Sqlite.Database {
  refuseUnfitBuild();
  return new Sqlite(path, options);
}

/** npm picks better-sqlite3 13 under a later Node, and its binary crashes Node 20 without a word. */
function refuseUnfitBuild(): void {
  if (process.version.startsWith('v20.') && Number.parseInt(sqliteVersion, 10) >= 13) throw new AccaError(OTHER_NODE);
}

export function openDatabase(path: string, options: Sqlite.Options): Database {
  return drizzle(openSqlite(path, options));
}

/** Refuses a store that a newer acca wrote, before anything touches it. */
export function versionOf(db: Database): number {
  const version = db.$client.pragma('user_version', { simple: true }) as number;
  if (version > STORE_VERSION) {
    throw new AccaError(`${db.$client.name} was written by a newer acca and was left untouched. Upgrade acca.`);
  }
  return version;
}

/** Opens the store for reading, which works while the daemon is down. Null if nothing was ever stored. */
export function openReader(path: string = storePath()): Database | null {
  if (!existsSync(path) || statSync(path).size === 0) return null;
  const db = openDatabase(path, { readonly: true, timeout: 2000 });
  const version = versionOf(db);
  if (version === STORE_VERSION) return db;
  db.$client.close();
  if (version === 0) return null;
  throw new AccaError('The store is from an older acca. To upgrade it, run: acca daemon restart');
}

export function isLockFault(error: unknown): boolean {
  return /^SQLITE_(BUSY|LOCKED)/.test(codeOf(error) ?? '');
}
