import { and, count, desc, eq, gt, gte, inArray } from 'drizzle-orm';
import type { Database } from './database';
import { confirmations } from './schema/channels';
import { events } from './schema/sessions';

export type Confirmation = typeof confirmations.$inferSelect;

export function addConfirmation(db: Database, wanted: typeof confirmations.$inferInsert): Confirmation {
  return db.insert(confirmations).values(wanted).returning().get();
}

export function updateConfirmation(db: Database, id: number, change: Partial<Confirmation>): void {
  db.update(confirmations).set(change).where(eq(confirmations.id, id)).run();
}

export function findConfirmation(db: Database, key: string): Confirmation | null {
  return (
    db.select().from(confirmations).where(eq(confirmations.key, key)).orderBy(desc(confirmations.id)).get() ?? null
  );
}

export function confirmationsIn(db: Database, state: Confirmation['state']): Confirmation[] {
  return db.select().from(confirmations).where(eq(confirmations.state, state)).all();
}

/** How the confirmed text left its session's queue, or null while it has not. */
export function fateOf(
  db: Database,
  { sessionId, queuedSeq, messageId }: Confirmation,
): 'message.delivered' | 'message.dropped' | null {
  const fates = ['message.delivered', 'message.dropped'] as const;
  const since = and(eq(events.sessionId, sessionId), gt(events.seq, queuedSeq ?? 0), inArray(events.type, fates));
  const rows = db.select().from(events).where(since).all();
  const type = rows.find(({ payload }) => payload.messageId === messageId)?.type;
  return fates.find((fate) => fate === type) ?? null;
}

export function denialsSince(db: Database, since: number): number {
  const recent = and(eq(events.type, 'remote.denied'), gte(events.at, since));
  return db.select({ rows: count() }).from(events).where(recent).get()?.rows ?? 0;
}

export function getConfirmation(db: Database, id: number): Confirmation | null {
  return db.select().from(confirmations).where(eq(confirmations.id, id)).get() ?? null;
}
