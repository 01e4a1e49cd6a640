import type { CardKey, Report } from '@acca/protocol/work';
import { and, asc, eq } from 'drizzle-orm';
import type { Database } from './database';
import { reports } from './schema/work';

export function insertReport(db: Database, report: Report): void {
  db.insert(reports).values(report).run();
}

/** Oldest first. */
export function reportsOf(db: Database, { project, id }: CardKey): Report[] {
  const ofCard = and(eq(reports.project, project), eq(reports.cardId, id));
  return db.select().from(reports).where(ofCard).orderBy(asc(reports.seq)).all();
}
