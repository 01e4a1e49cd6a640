import { AccaError } from '@acca/protocol/errors';
import type { Database } from '@acca/store/database';
import { prepared } from '@acca/store/prepared';
import { refRecords, refs } from '@acca/store/schema/team';
import { and, asc, eq, sql } from 'drizzle-orm';
import { cleanCell, quoted } from './reference';

export type Reference = typeof refs.$inferSelect;

const byKey = prepared((db) =>
  db
    .select()
    .from(refs)
    .where(
      and(eq(refs.project, sql.placeholder('project')), sql`lower(${refs.key}) = lower(${sql.placeholder('key')})`),
    )
    .prepare(),
);

export function getReference(db: Database, project: string, key: string): Reference | null {
  return byKey(db).get({ project, key }) ?? null;
}

export function requireReference(db: Database | null, project: string, key: string): Reference {
  const reference = db && getReference(db, project, cleanCell(key));
  if (!reference) throw new AccaError(`There is no reference ${quoted(key)}. List them with: acca ref`);
  return reference;
}

/** In the order in which they were added. */
export function listReferences(db: Database, project: string, limit: number): Reference[] {
  return db.select().from(refs).where(eq(refs.project, project)).orderBy(asc(refs.seq)).limit(limit).all();
}

export function recordsOf(db: Database, { project, key }: Reference): (typeof refRecords.$inferSelect)[] {
  const isOfIt = and(eq(refRecords.project, project), eq(refRecords.key, key));
  return db.select().from(refRecords).where(isOfIt).orderBy(asc(refRecords.seq)).all();
}
