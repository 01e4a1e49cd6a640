import { asc, eq, sql } from 'drizzle-orm';
import type { Database } from './database';
import { placeholdersFor, prepared } from './prepared';
import { scheduledJobs } from './schema/sessions';

export type Job = typeof scheduledJobs.$inferSelect;

const ofSession = eq(scheduledJobs.sessionId, sql.placeholder('sessionId'));
const remove = prepared((db) => db.delete(scheduledJobs).where(ofSession).prepare());
const insert = prepared((db) => db.insert(scheduledJobs).values(placeholdersFor(scheduledJobs).values).prepare());
const earliest = prepared((db) => db.select().from(scheduledJobs).orderBy(asc(scheduledJobs.dueAt)).limit(1).prepare());

export function replaceJob(db: Database, sessionId: string, job: Omit<Job, 'sessionId'> | null): void {
  remove(db).run({ sessionId });
  if (job) insert(db).run({ sessionId, ...job });
}

export function nextJob(db: Database): Job | null {
  return earliest(db).get() ?? null;
}
