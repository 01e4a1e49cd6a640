import { AccaError } from '@acca/protocol/errors';
import { oneLine } from '@acca/protocol/text';
import { type Card, type CardStatus, DELIVERED_STATUSES } from '@acca/protocol/work';
import { and, asc, count, eq, inArray, max, type SQL, sql } from 'drizzle-orm';
import type { Database } from './database';
import { placeholdersFor, prepared } from './prepared';
import { cards } from './schema/work';

export interface CardFilter {
  statuses: readonly CardStatus[];
  assignee?: string;
  lane?: string;
  /** Only those whose dependencies have all been delivered. */
  unhindered?: boolean;
}

const foldedId = sql`lower(${cards.id})`;

const byId = prepared((db) =>
  db
    .select()
    .from(cards)
    .where(and(eq(cards.project, sql.placeholder('project')), eq(foldedId, sql.placeholder('id'))))
    .prepare(),
);

const upsert = prepared((db) => {
  const { values, updates } = placeholdersFor(cards);
  const target = [cards.project, cards.id];
  return db.insert(cards).values(values).onConflictDoUpdate({ target, set: updates }).prepare();
});

export function getCard(db: Database, project: string, id: string): Card | null {
  return byId(db).get({ project, id: id.toLowerCase() }) ?? null;
}

export function saveCard(db: Database, card: Card): void {
  upsert(db).run({ ...card });
}

/** The card that an id, or the start of exactly one, stands for. */
export function resolveCard(db: Database | null, project: string, wanted: string): Card {
  const exact = db && getCard(db, project, wanted);
  if (exact) return exact;
  const start = wanted.toLowerCase();
  const prefixed = and(eq(cards.project, project), sql`${foldedId} between ${start} and ${`${start}~`}`);
  // One letter is the whole id of an early card, so it never stands for a longer one.
  const fitting = db && start.length > 1 ? db.select().from(cards).where(prefixed).limit(5).all() : [];
  const shown = oneLine(wanted).slice(0, 40);
  if (fitting.length > 1) {
    throw new AccaError(`"${shown}" fits several cards: ${fitting.map(({ id }) => id).join(', ')}. Name one.`);
  }
  if (!fitting[0]) throw new AccaError(`This project has no card "${shown}". List them with: acca task --all`);
  return fitting[0];
}

/** Each card once, from ids that may also be joined by commas. */
export function resolveCards(db: Database | null, project: string, wanted: string[]): Card[] {
  const ids = wanted.flatMap((list) => list.split(/[\s,;]+/)).filter(Boolean);
  const found = ids.map((id) => resolveCard(db, project, id));
  return [...new Map(found.map((card) => [card.id, card])).values()];
}

/** In the order in which they are to be done. */
export function listCards(db: Database, project: string, filter: CardFilter, limit = Number.MAX_SAFE_INTEGER): Card[] {
  const order = [asc(cards.priority), asc(cards.position)];
  return db
    .select()
    .from(cards)
    .where(conditionOf(project, filter))
    .orderBy(...order)
    .limit(limit)
    .all();
}

export function countCards(db: Database, project: string, filter: CardFilter): number {
  return db.select({ total: count() }).from(cards).where(conditionOf(project, filter)).get()?.total ?? 0;
}

export function lastPosition(db: Database, project: string): number {
  const query = db.select({ position: max(cards.position) }).from(cards);
  return query.where(eq(cards.project, project)).get()?.position ?? 0;
}

function conditionOf(project: string, { statuses, assignee, lane, unhindered }: CardFilter): SQL | undefined {
  const undelivered = sql`select 1 from json_each(${cards.after}) as wanted
    cross join ${cards} as earlier on earlier.project = ${project} and earlier.id = wanted.value
    where earlier.status not in ${DELIVERED_STATUSES}`;
  return and(
    inArray(cards.status, [...statuses]),
    eq(cards.project, project),
    assignee === undefined ? undefined : sql`${cards.assignee} = ${assignee} collate nocase`,
    lane === undefined ? undefined : sql`${cards.lane} = ${lane} collate nocase`,
    unhindered ? sql`(${cards.after} = '[]' or not exists (${undelivered}))` : undefined,
  );
}
