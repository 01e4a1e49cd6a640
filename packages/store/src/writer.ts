import { closeSync, openSync } from 'node:fs';
import { dirname } from 'node:path';
import { makePrivateFolder } from '@acca/platform/paths';
import { migrate } from 'drizzle-orm/better-sqlite3/migrator';
import { copyStore, newBackupPath, pruneBackups } from './backups';
import { type Database, openDatabase, STORE_VERSION, versionOf } from './database';

const MIGRATION_BACKUPS = 3;

/** Opens the store for the daemon, its only writer, and brings it up to date. */
export function openWriter(path: string, migrationsFolder: string): Database {
  makePrivateFolder(dirname(path));
  // SQLite gives its journal files the mode of the database, so that has to be right from the start.
  closeSync(openSync(path, 'a', 0o600));
  const db = openDatabase(path, { timeout: 1000 });
  const version = versionOf(db);
  if (version > 0 && version < STORE_VERSION) {
    copyStore(db.$client, newBackupPath('migration', path));
    pruneBackups('migration', MIGRATION_BACKUPS, path);
  }
  db.$client.pragma('journal_mode = WAL');
  db.$client.pragma('synchronous = FULL');
  db.$client.pragma('secure_delete = ON');
  // 2 MB. The default would fill 16 MB with old events, which the daemon does not read again.
  db.$client.pragma('cache_size = -2000');
  if (version < STORE_VERSION) {
    migrate(db, { migrationsFolder });
    db.$client.pragma(`user_version = ${STORE_VERSION}`);
  }
  return db;
}
