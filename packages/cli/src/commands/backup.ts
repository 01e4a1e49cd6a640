import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { localCaller } from '@acca/platform/caller';
import { reachDaemon } from '@acca/platform/daemon-client';
import { statePath, storePath } from '@acca/platform/paths';
import { OWNER, refuseUnlessAllowed } from '@acca/protocol/command';
import type { backupCommand } from '@acca/protocol/commands/operations';
import { AccaError, codeOf, messageOf, usageError } from '@acca/protocol/errors';
import { handleOf } from '@acca/protocol/session';
import { backupName, backupsFolder, copyStore, listBackups, newBackupPath } from '@acca/store/backups';
import { openDatabase, versionOf } from '@acca/store/database';
import { tryLock } from '@acca/store/lock';
import { type Candidate, verifyBackup } from '@acca/store/restore';
import { print, printJson, report } from '../output';
import type { Handler } from '../route';
import { stopDaemon } from './daemon';

const LOCK_ATTEMPTS = 100;

export const backup: Handler<typeof backupCommand> = ({ file, restore, list, json }) => {
  if ([file, restore, list].filter((given) => given !== undefined).length > 1) {
    throw usageError('Give only one of FILE, --restore and --list. See: acca backup --help');
  }
  if (restore !== undefined) return restoreFrom(restore, json);
  return list ? showBackups(json) : takeBackup(file, json);
};

function takeBackup(file: string | undefined, json?: boolean): void {
  if (!statSync(storePath(), { throwIfNoEntry: false })?.size) {
    throw new AccaError('Nothing is stored yet. Start a session with: acca run claude');
  }
  // Not openReader: a store from an older acca is worth copying too.
  const db = openDatabase(storePath(), { readonly: true, timeout: 2000 });
  versionOf(db);
  const path = file === undefined ? newBackupPath('manual') : freePath(file);
  try {
    copyStore(db.$client, path);
  } catch (error) {
    if (/^SQLITE_(CORRUPT|BUSY|LOCKED)/.test(codeOf(error) ?? '')) throw error;
    throw new AccaError(`${path} cannot be written (${codeOf(error) ?? messageOf(error)}). Choose another place.`);
  }
  const bytes = statSync(path).size;
  report(json, { path, bytes }, `Copied the store (${sizeOf(bytes)}) to ${path}`);
}

function freePath(file: string): string {
  const path = resolve(file);
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isDirectory()) return join(path, backupName('manual'));
  if (stats) throw new AccaError(`${path} exists, and was left alone. Name a new file.`);
  const folder = file.endsWith('/') || file.endsWith(sep) ? path : dirname(path);
  if (!existsSync(folder)) throw new AccaError(`There is no folder ${folder}. Make it first.`);
  return path;
}

function showBackups(json?: boolean): void {
  const backups = listBackups();
  if (json) return printJson(backups);
  if (backups.length === 0) return print('No backups yet. To take one: acca backup');
  print(backupsFolder(), ...backups.map(({ path, bytes }) => `  ${basename(path).padEnd(44)}${sizeOf(bytes)}`));
}

async function restoreFrom(file: string, json?: boolean): Promise<void> {
  refuseUnlessAllowed({ name: 'backup --restore', callers: OWNER }, localCaller());
  const source = existsSync(file) ? resolve(file) : (listed(file) ?? resolve(file));
  const candidate = verifyBackup(source);
  let needsDaemon = false;
  try {
    refuseToStrand(candidate);
    needsDaemon = await stopDaemon();
    const release = await holdOffDaemon();
    let kept: string | null;
    try {
      // Again, now that nothing more can be committed.
      refuseToStrand(candidate);
      kept = candidate.install();
    } finally {
      release();
    }
    report(
      json,
      { restored: source, kept },
      `Restored ${source}.${kept ? ` The former store is kept as ${kept}` : ''}`,
    );
    needsDaemon = true;
  } finally {
    candidate.discard();
    // It migrates an older copy, and takes up the waits in it.
    if (needsDaemon) (await reachDaemon()).end();
  }
}

function listed(name: string): string | undefined {
  return listBackups().find(({ path }) => basename(path) === name)?.path;
}

function refuseToStrand(candidate: Candidate): void {
  const labels = candidate.wouldStrand().map(handleOf);
  if (labels.length === 0) return;
  throw new AccaError(
    `The backup is behind on running sessions (${labels.join(', ')}), so nothing was changed. End each first: acca stop ${labels[0]}`,
  );
}

/** A host or the service may start a daemon again at any moment. */
async function holdOffDaemon(): Promise<() => void> {
  for (let attempt = 0; attempt < LOCK_ATTEMPTS; attempt++) {
    const release = tryLock(statePath('daemon.lock'));
    if (release) return release;
    if (!(await stopDaemon())) await delay(100);
  }
  throw new AccaError('A daemon still holds the store, so nothing was changed. Run acca daemon stop, then try again.');
}

function sizeOf(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}
