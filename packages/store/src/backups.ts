import { closeSync, existsSync, fsyncSync, openSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { makePrivateFolder, storePath } from '@acca/platform/paths';
import type Sqlite from 'better-sqlite3';

/** `daily` and `migration` copies are pruned. The others were asked for, or are all that is left of a store. */
export type BackupKind = 'daily' | 'migration' | 'manual' | 'replaced';

export interface Backup {
  path: string;
  kind: BackupKind;
  bytes: number;
  takenAt: string;
}

const BACKUP_NAME = /^acca-(\d{4}-\d\d-\d\d)T(\d\d)(\d\d)(\d\d\.\d{3})Z-(daily|migration|manual|replaced)\.db$/;

export function backupsFolder(store: string = storePath()): string {
  return join(dirname(store), 'backups');
}

export function backupName(kind: BackupKind): string {
  return `acca-${new Date().toISOString().replaceAll(':', '')}-${kind}.db`;
}

export function newBackupPath(kind: BackupKind, store: string = storePath()): string {
  return join(makePrivateFolder(backupsFolder(store)), backupName(kind));
}

/** Oldest first. */
export function listBackups(store: string = storePath()): Backup[] {
  const folder = backupsFolder(store);
  return (existsSync(folder) ? readdirSync(folder).sort() : []).flatMap((name) => {
    const [, day, hours, minutes, seconds, kind] = BACKUP_NAME.exec(name) ?? [];
    const path = join(folder, name);
    const takenAt = `${day}T${hours}:${minutes}:${seconds}Z`;
    return kind ? [{ path, kind: kind as BackupKind, bytes: statSync(path).size, takenAt }] : [];
  });
}

export function pruneBackups(kind: BackupKind, keep: number, store: string = storePath()): void {
  const ofKind = listBackups(store).filter((backup) => backup.kind === kind);
  for (const { path } of ofKind.slice(0, -keep)) rmSync(path);
  // A copy that was killed halfway leaves its draft.
  const drafts = readdirSync(backupsFolder(store)).filter(
    (name) => name.includes(`-${kind}.db.`) && name.endsWith('.tmp'),
  );
  for (const name of drafts) rmSync(join(backupsFolder(store), name), { force: true });
}

/** Writes the store as of one commit into a single file, which appears whole or not at all. Writers are not held up. */
export function copyStore(source: Sqlite.Database, target: string): void {
  const draft = `${target}.${process.pid}.tmp`;
  const file = openSync(draft, 'w', 0o600);
  try {
    try {
      source.prepare('VACUUM INTO ?').run(draft);
      fsyncSync(file);
    } finally {
      closeSync(file);
    }
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}
