import type { InputOf } from '@acca/protocol/command';
import type { ProjectInput, taskListCommand } from '@acca/protocol/commands/work';
import { usageError } from '@acca/protocol/errors';
import type { Caller } from '@acca/protocol/wire';
import { type Attempt, type Card, CLOSED_STATUSES, OPEN_STATUSES } from '@acca/protocol/work';
import type { CardList } from '@acca/protocol/work-views';
import { attemptOfSession, cardOf } from '@acca/store/attempts';
import { type CardFilter, countCards, listCards, resolveCard } from '@acca/store/cards';
import type { Database } from '@acca/store/database';
import { projectFor } from '../project';
import { cardView } from './views';

const LISTED = 100;

export function readCards(db: Database | null, input: InputOf<typeof taskListCommand>, caller: Caller): CardList {
  const project = projectFor(input, caller).root;
  if (input.ready && input.status) throw usageError('--ready means queued cards. Leave out --status.');
  const wanted = input.ready ? 'queued' : input.status;
  const statuses = wanted ? [wanted] : input.all ? [...OPEN_STATUSES, ...CLOSED_STATUSES] : OPEN_STATUSES;
  const filter: CardFilter = { statuses, assignee: input.to, lane: input.lane, unhindered: input.ready };
  if (!db) return { project, cards: [], leftOut: 0 };
  const cards = listCards(db, project, filter, input.all ? undefined : LISTED);
  const leftOut = cards.length === LISTED ? countCards(db, project, filter) - LISTED : 0;
  return { project, cards: cards.map((card) => cardView(db, card)), leftOut };
}

/** The attempt that the caller is the worker of. */
export function ownAttempt(db: Database | null, { sessionId }: Caller): Attempt | null {
  return db && sessionId ? attemptOfSession(db, sessionId) : null;
}

/** The card that was named, or else a worker's own. */
export function cardMeant(db: Database | null, input: ProjectInput & { card?: string }, caller: Caller): Card {
  if (input.card !== undefined) return resolveCard(db, projectFor(input, caller).root, input.card);
  const own = ownAttempt(db, caller);
  if (db && own) return cardOf(db, own);
  throw usageError("Only a card's worker can leave its id out. Name the card; acca task lists them.");
}
