import { usageError } from '@acca/protocol/errors';
import { type Card, DELIVERED_STATUSES, isOpen } from '@acca/protocol/work';
import { liveAttempt } from '@acca/store/attempts';
import { getCard } from '@acca/store/cards';
import type { Database } from '@acca/store/database';

export function dependenciesOf(db: Database, { project, after }: Card): Card[] {
  return after.flatMap((id) => getCard(db, project, id) ?? []);
}

/** Those whose work is not there yet, or is still being changed. */
export function unmetDependencies(db: Database, card: Card): Card[] {
  return dependenciesOf(db, card).filter(
    (earlier) => !DELIVERED_STATUSES.includes(earlier.status) || liveAttempt(db, earlier)?.state === 'running',
  );
}

/** A card, however far back, that has failed and that this one needs. */
export function failedDependency(db: Database, card: Card): Card | null {
  // A map's iterator also visits what is added while it runs.
  const reached = new Map([[card.id, card]]);
  for (const later of reached.values()) {
    for (const earlier of unmetDependencies(db, later)) {
      if (!isOpen(earlier) || earlier.status === 'blocked' || earlier.outcome === 'voided') return earlier;
      reached.set(earlier.id, earlier);
    }
  }
  return null;
}

export function refuseCycle(db: Database, card: Card): void {
  const neededBy = new Map(card.after.map((id) => [id, card.id]));
  for (const id of neededBy.keys()) {
    if (id === card.id) break;
    for (const earlier of getCard(db, card.project, id)?.after ?? []) {
      if (!neededBy.has(earlier)) neededBy.set(earlier, id);
    }
  }
  if (!neededBy.has(card.id)) return;
  const between: string[] = [];
  for (let id = neededBy.get(card.id); id && id !== card.id; id = neededBy.get(id)) between.push(id);
  const cycle = [card.id, ...between.reverse(), card.id].join(' after ');
  throw usageError(`That makes a dependency cycle: ${cycle}. None could start, so nothing was changed.`);
}
