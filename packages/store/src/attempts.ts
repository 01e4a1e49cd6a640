import type { Attempt, Card, CardKey } from '@acca/protocol/work';
import { and, asc, eq, getTableColumns, inArray, isNull, sql } from 'drizzle-orm';
import { resolveCard } from './cards';
import type { Database } from './database';
import { prepared } from './prepared';
import { attempts, cards } from './schema/work';

const ofCard = and(eq(attempts.project, sql.placeholder('project')), eq(attempts.cardId, sql.placeholder('id')));

const byCard = prepared((db) => db.select().from(attempts).where(ofCard).orderBy(asc(attempts.number)).prepare());

const liveByCard = prepared((db) =>
  db
    .select()
    .from(attempts)
    .where(and(ofCard, isNull(attempts.endedAt)))
    .prepare(),
);

const bySession = prepared((db) =>
  db
    .select()
    .from(attempts)
    .where(eq(attempts.sessionId, sql.placeholder('sessionId')))
    .prepare(),
);

export function getAttempt(db: Database, id: string): Attempt | null {
  return db.select().from(attempts).where(eq(attempts.id, id)).get() ?? null;
}

/** Null for a session that is no worker. */
export function attemptOfSession(db: Database, sessionId: string): Attempt | null {
  return bySession(db).get({ sessionId }) ?? null;
}

export function cardOf(db: Database, { project, cardId }: Attempt): Card {
  return resolveCard(db, project, cardId);
}

/** Oldest first. */
export function attemptsOf(db: Database, { project, id }: CardKey): Attempt[] {
  return byCard(db).all({ project, id });
}

export function liveAttempt(db: Database, { project, id }: CardKey): Attempt | null {
  return liveByCard(db).get({ project, id }) ?? null;
}

/** The card's latest attempt that had a worker. Its `folder` and `branch` hold the card's work. */
export function currentAttempt(db: Database, card: CardKey): Attempt | null {
  return attemptsOf(db, card).findLast(({ startedAt }) => startedAt !== null) ?? null;
}

/** Those of every project, in the order in which they start. */
export function attemptsIn(db: Database, ...states: Attempt['state'][]): Attempt[] {
  return db
    .select(getTableColumns(attempts))
    .from(attempts)
    .innerJoin(cards, and(eq(cards.project, attempts.project), eq(cards.id, attempts.cardId)))
    .where(inArray(attempts.state, states))
    .orderBy(asc(cards.priority), sql`${attempts}.rowid`)
    .all();
}

export function liveAttemptsOf(db: Database, project: string): Attempt[] {
  return db
    .select()
    .from(attempts)
    .where(and(eq(attempts.project, project), isNull(attempts.endedAt)))
    .all();
}

export function insertAttempt(db: Database, attempt: Attempt): void {
  db.insert(attempts).values(attempt).run();
}

export function updateAttempt(db: Database, attempt: Attempt, change: Partial<Attempt>): Attempt {
  db.update(attempts).set(change).where(eq(attempts.id, attempt.id)).run();
  return { ...attempt, ...change };
}
