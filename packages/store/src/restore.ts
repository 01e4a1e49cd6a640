import { copyFileSync, existsSync, mkdtempSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { makePrivateFolder, statePath, storePath } from '@acca/platform/paths';
import { isRunning } from '@acca/platform/processes';
import { AccaError, codeOf, messageOf } from '@acca/protocol/errors';
import { hasEnded, type Session } from '@acca/protocol/session';
import type Sqlite from 'better-sqlite3';
import { copyStore, newBackupPath } from './backups';
import { type Database, openSqlite, STORE_VERSION } from './database';
import { readStore } from './reading';
import { getSession, supervisedSessions } from './sessions';

/** A verified copy of a backup, beside the store that it can replace. */
export interface Candidate {
  /** Running sessions whose hosts have told the present store something that this copy lacks. */
  wouldStrand(): Session[];
  /** Makes it the store, and returns where the former one went. The caller holds the daemon's lock. */
  install(): string | null;
  discard(): void;
}

/** The first thing wrong with the file's structure, or null. */
export function damageIn(db: Sqlite.Database, depth: 'quick_check' | 'integrity_check'): string | null {
  const verdict = db.pragma(`${depth}(1)`, { simple: true }) as string;
  return verdict === 'ok' ? null : verdict;
}

export function verifyBackup(file: string): Candidate {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) {
    throw new AccaError(`There is no file at ${file}. To see acca's own copies: acca backup --list`);
  }
  const folder = mkdtempSync(join(makePrivateFolder(statePath()), 'restore-'));
  const discard = (): void => rmSync(folder, { recursive: true, force: true });
  const draft = join(folder, 'verified.db');
  try {
    const hosted = verifyInto(file, folder, draft);
    const isKnown = ({ hostId, signalsSeen }: Session): boolean => hosted.get(hostId) === signalsSeen;
    return { wouldStrand: () => runningSessions().filter((session) => !isKnown(session)), install, discard };
  } catch (error) {
    discard();
    if (!/^SQLITE_(CORRUPT|NOTADB|ERROR)/.test(codeOf(error) ?? '')) throw error;
    throw unusable(file, `is not an intact acca store (${messageOf(error)})`);
  }

  function install(): string | null {
    keepEndings(draft);
    const kept = existsSync(storePath()) ? newBackupPath('replaced') : null;
    // The journal goes along: it holds the latest commits, and would damage the store that takes its place.
    for (const suffix of ['', '-wal', '-shm']) {
      if (kept && existsSync(storePath() + suffix)) renameSync(storePath() + suffix, kept + suffix);
      else rmSync(storePath() + suffix, { force: true });
    }
    renameSync(draft, storePath());
    return kept;
  }
}

/** Works on a copy, since merely opening a store can write beside it. Returns how far each host had been heard. */
function verifyInto(file: string, folder: string, draft: string): Map<unknown, unknown> {
  const copy = join(folder, 'copy.db');
  for (const suffix of ['', '-wal']) if (existsSync(file + suffix)) copyFileSync(file + suffix, copy + suffix);
  const db = openSqlite(copy, {});
  try {
    const version = db.pragma('user_version', { simple: true }) as number;
    if (version < 1) throw unusable(file, 'is not an acca store');
    if (version > STORE_VERSION) throw unusable(file, 'was written by a newer acca', 'Upgrade acca');
    if (damageIn(db, 'integrity_check')) throw unusable(file, 'is damaged');
    db.prepare('SELECT seq FROM events, __drizzle_migrations LIMIT 1').get();
    // Plain SQL, since an older store lacks today's columns.
    const hosts = db.prepare('SELECT host_id, signals_seen FROM sessions WHERE host_id IS NOT NULL').raw().all();
    copyStore(db, draft);
    return new Map(hosts as [unknown, unknown][]);
  } finally {
    db.close();
  }
}

/** A session that was stopped or cancelled since the copy was taken must not be continued out of the copy's wait. */
function keepEndings(draft: string): void {
  const copy = openSqlite(draft, {});
  try {
    const ids = copy.prepare('SELECT id FROM sessions WHERE ended_at IS NULL').pluck().all() as string[];
    const end = copy.prepare(`UPDATE sessions SET state = ?, context = ?, ended_at = ?, conversation_id = ?, cursor = ?,
      host_id = NULL, host_process = NULL, agent_process = NULL WHERE id = ?`);
    const unschedule = copy.prepare('DELETE FROM scheduled_jobs WHERE session_id = ?');
    const ended = presentSessions((db) => ids.flatMap((id) => getSession(db, id) ?? [])).filter(hasEnded);
    copy.transaction(() => {
      for (const { id, state, context, conversationId, cursor } of ended) {
        end.run(state, JSON.stringify(context), context.quietSince, conversationId, cursor, id);
        unschedule.run(id);
      }
    })();
  } finally {
    copy.close();
  }
}

function runningSessions(): Session[] {
  return presentSessions(supervisedSessions).filter(({ hostProcess }) => hostProcess && isRunning(hostProcess));
}

function presentSessions(read: (db: Database) => Session[]): Session[] {
  try {
    return readStore((db) => (db ? read(db) : []));
  } catch {
    // A store that cannot be read is the usual reason for a restore.
    return [];
  }
}

function unusable(file: string, fault: string, remedy = 'Choose another: acca backup --list'): AccaError {
  return new AccaError(`${file} ${fault}, so nothing was changed. ${remedy}`);
}
