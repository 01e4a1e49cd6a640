import type { AccaEvent, LoggedEvent } from '@acca/protocol/events';
import type { Session } from '@acca/protocol/session';
import { and, asc, desc, eq, gt, gte, max, notInArray, type SQL, sql } from 'drizzle-orm';
import type { Database } from './database';
import { placeholdersFor, prepared } from './prepared';
import { cursors, events, sessions } from './schema/sessions';

export interface EventFilter {
  sessionId?: string;
  afterSeq?: number;
  since?: number;
  exceptTypes?: string[];
}

const insert = prepared((db) => db.insert(events).values(placeholdersFor(events).values).prepare());

export function appendEvent(db: Database, { event, ...envelope }: Omit<LoggedEvent, 'seq'>): number {
  const { type, ...payload } = event;
  return Number(insert(db).run({ ...envelope, seq: null, type, payload }).lastInsertRowid);
}

/** The first `limit` events that fit, oldest first. */
export function readEvents(db: Database, filter: EventFilter, limit: number): LoggedEvent[] {
  return db.select().from(events).where(conditionOf(filter)).orderBy(asc(events.seq)).limit(limit).all().map(toLogged);
}

/** The last `limit` events that fit, oldest first. */
export function latestEvents(db: Database, filter: EventFilter, limit: number): LoggedEvent[] {
  const rows = db.select().from(events).where(conditionOf(filter)).orderBy(desc(events.seq)).limit(limit).all();
  return rows.reverse().map(toLogged);
}

export function lastSeq(db: Database): number {
  return (
    db
      .select({ seq: max(events.seq) })
      .from(events)
      .get()?.seq ?? 0
  );
}

/** When the provider first accepted a turn on this account since then. */
export function firstTurnSince(db: Database, account: Pick<Session, 'tool' | 'profile'>, since: number): number | null {
  const onAccount = and(eq(sessions.tool, account.tool), eq(sessions.profile, account.profile));
  const row = db
    .select({ at: events.at })
    .from(events)
    .innerJoin(sessions, eq(sessions.id, events.sessionId))
    .where(and(eq(events.type, 'turn.accepted'), gte(events.at, since), onAccount))
    .orderBy(asc(events.at))
    .limit(1)
    .get();
  return row?.at ?? null;
}

export function readCursor(db: Database, name: string): number | null {
  return db.select().from(cursors).where(eq(cursors.name, name)).get()?.position ?? null;
}

export function saveCursor(db: Database, name: string, position: number): void {
  db.insert(cursors).values({ name, position }).onConflictDoUpdate({ target: cursors.name, set: { position } }).run();
}

export function toLogged({ type, payload, ...envelope }: typeof events.$inferSelect): LoggedEvent {
  return { ...envelope, event: { type, ...payload } as AccaEvent };
}

function conditionOf({ sessionId, afterSeq, since, exceptTypes }: EventFilter): SQL | undefined {
  return and(
    sessionId === undefined ? undefined : eq(events.sessionId, sessionId),
    afterSeq === undefined ? undefined : gt(events.seq, afterSeq),
    since === undefined ? undefined : gte(events.at, since),
    since === undefined || afterSeq !== undefined ? undefined : gte(events.seq, firstSeqSince(since)),
    exceptTypes && notInArray(events.type, exceptTypes),
  );
}

/** Spares a query in the order of `seq` from reading all that is older. The `+` makes SQLite go by the index of time. */
function firstSeqSince(since: number): SQL {
  return sql`(select min(+${events.seq}) from ${events} where ${events.at} >= ${since})`;
}
