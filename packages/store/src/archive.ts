import { and, eq, isNotNull, isNull } from 'drizzle-orm';
import type { Database } from './database';
import { sessions } from './schema/sessions';

/** Hides one ended session, or all of them, and returns how many were showing. One that is revived shows again. */
export function archiveEnded(db: Database, now: number, id?: string): number {
  const chosen = id === undefined ? undefined : eq(sessions.id, id);
  const showing = and(isNotNull(sessions.endedAt), isNull(sessions.archivedAt), chosen);
  return db.update(sessions).set({ archivedAt: now }).where(showing).run().changes;
}
