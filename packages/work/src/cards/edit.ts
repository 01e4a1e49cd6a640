import type { InputOf } from '@acca/protocol/command';
import type { taskAddCommand, taskSetCommand } from '@acca/protocol/commands/work';
import { AccaError, usageError } from '@acca/protocol/errors';
import type { Caller } from '@acca/protocol/wire';
import type { Card, HandStatus } from '@acca/protocol/work';
import { liveAttempt } from '@acca/store/attempts';
import { getCard, lastPosition, resolveCard, saveCard } from '@acca/store/cards';
import type { Database } from '@acca/store/database';
import type { Daemon } from '@acca/supervisor/daemon';
import { authorOf, folderFor, projectFor, withCoauthor } from '../project';
import { voidIfChanged } from '../queue/approval';
import { endAttempt } from '../queue/end';
import { refuseCycle } from './dependencies';
import { cardChange, checkedId, lettersFor, required } from './input';
import { moveCard } from './move';
import { ownAttempt } from './read';

const BLANK = {
  ...{ title: null, done: null, next: null, files: [], assignee: null, lane: null, after: [], worktree: null },
  ...{ priority: 5, mode: 'edit' as const, status: 'queued' as const, outcome: null },
} satisfies Partial<Card>;

export function addCard({ db, bus }: Daemon, input: InputOf<typeof taskAddCommand>, caller: Caller): Card {
  const project = projectFor(input, caller).root;
  const author = authorOf(input, caller);
  return bus.transaction(() => {
    const position = lastPosition(db, project) + 1;
    const id = input.id === undefined ? freeId(db, project, position) : checkedId(input.id);
    const bearer = getCard(db, project, id);
    if (bearer) {
      throw new AccaError(`Card ${bearer.id} exists. Choose another id, or change it with: acca task set ${bearer.id}`);
    }
    const now = Date.now();
    const card: Card = {
      ...BLANK,
      ...cardChange(db, project, input, folderFor(input, caller)),
      ...{ project, id, position, text: required(input.text, 'card') },
      ...{ createdBy: author, createdAt: now, updatedAt: now },
    };
    saveCard(db, card);
    bus.publish({ actor: author, event: { type: 'card.added', cardId: id } });
    return card;
  });
}

export function changeCard(daemon: Daemon, input: InputOf<typeof taskSetCommand>, caller: Caller): Card {
  const { db, bus } = daemon;
  const project = projectFor(input, caller).root;
  const author = authorOf(input, caller);
  return bus.transaction(() => {
    const card = resolveCard(db, project, input.card);
    const change = cardChange(db, project, input, folderFor(input, caller));
    if (input.text !== undefined) change.text = required(input.text, 'card');
    const isEdited = Object.keys(change).length > 0;
    if (!isEdited && !input.status) throw usageError('There is nothing to change. See: acca task set --help');
    if (card.status === 'merged') throw new AccaError(`Card ${card.id} is merged, which is final. Add a new card.`);
    const own = ownAttempt(db, caller);
    if (input.status && own?.project === project && own.cardId === card.id) {
      throw new AccaError('A worker does not set the status of its own card. Its outcome does: end with a report.');
    }
    const isReworded = (['title', 'text', 'done', 'next', 'files'] as const).some((part) => part in change);
    if (isReworded) change.createdBy = withCoauthor(card.createdBy, author);
    if (isEdited) edit(daemon, { ...card, ...change, updatedAt: Date.now() }, author);
    if (input.status) setStatus(daemon, resolveCard(db, project, card.id), input.status, author);
    return resolveCard(db, project, card.id);
  });
}

function edit(daemon: Daemon, card: Card, actor: string): void {
  const { db, bus } = daemon;
  refuseCycle(db, card);
  saveCard(db, card);
  bus.publish({ actor, event: { type: 'card.edited', cardId: card.id } });
  const live = liveAttempt(db, card);
  if (live) voidIfChanged(daemon, live, actor);
}

/** A worker that has started goes on, and its report still attaches. One that has not is called off. */
function setStatus(daemon: Daemon, card: Card, status: HandStatus, actor: string): void {
  const live = liveAttempt(daemon.db, card);
  if (live?.startedAt === null) endAttempt(daemon, live, { outcome: 'withdrawn' }, actor);
  moveCard(daemon, resolveCard(daemon.db, card.project, card.id), { type: 'set', status }, actor);
}

function freeId(db: Database, project: string, from: number): string {
  let position = from;
  while (getCard(db, project, lettersFor(position))) position++;
  return lettersFor(position);
}
