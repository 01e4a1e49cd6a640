import type { Note, NoteKind } from '@acca/protocol/team';
import { isoTime } from '@acca/protocol/time';
import type { Database } from '@acca/store/database';
import { notes } from '@acca/store/schema/team';
import { and, desc, eq, type SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/sqlite-core';

/** The last `limit` notes, oldest first. */
export function latestNotes(db: Database, project: string, kind: NoteKind | undefined, limit: number): Note[] {
  return readNotes(db, and(eq(notes.project, project), kind && eq(notes.kind, kind)), limit).reverse();
}

export function getNote(db: Database, project: string, id: string): Note | null {
  return readNotes(db, and(eq(notes.project, project), eq(notes.id, id)), 1)[0] ?? null;
}

function readNotes(db: Database, condition: SQL | undefined, limit: number): Note[] {
  const corrections = alias(notes, 'corrections');
  const rows = db
    .select({ note: notes, correctedBy: corrections.id })
    .from(notes)
    .leftJoin(corrections, and(eq(corrections.project, notes.project), eq(corrections.corrects, notes.id)))
    .where(condition)
    .orderBy(desc(notes.seq))
    .limit(limit)
    .all();
  return rows.map(({ note: { seq: _seq, project: _project, createdAt, ...note }, correctedBy }) => {
    return { ...note, correctedBy, at: isoTime(createdAt) };
  });
}
