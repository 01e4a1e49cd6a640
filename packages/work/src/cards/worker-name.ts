import type { Audience } from '@acca/protocol/team';
import type { Card } from '@acca/protocol/work';

/** The name that a card's worker acts under, and gets its mail by. */
export function workerName({ assignee, id }: Card): string {
  return assignee ?? id;
}

export function audienceOf({ mode }: Card): Audience {
  return mode === 'review' ? 'reviewer' : 'worker';
}
