import type { Card } from '@acca/protocol/work';
import { liveAttempt } from '@acca/store/attempts';
import type { Database } from '@acca/store/database';
import { failedDependency } from './dependencies';

/** Nothing more happens to the card until a person acts. One that is worked on by hand settles when it is moved on. */
export function hasSettled(db: Database, card: Card): boolean {
  const live = liveAttempt(db, card);
  if (!live) return card.status !== 'active';
  return live.state === 'queued' && failedDependency(db, card) !== null;
}
