import { CLOSED_STATUSES, HAND_STATUSES, OPEN_STATUSES } from '@acca/protocol/work';
import { describe, expect, it } from 'vitest';
import type { CardEvent } from './machine';
import { type CardLifecycle, stepCard } from './step';

const STATUSES = [...OPEN_STATUSES, ...CLOSED_STATUSES];

function after(...events: CardEvent[]): CardLifecycle {
  const first: CardLifecycle = { status: 'queued', outcome: null };
  return events.reduce((card, event) => stepCard(card, event) ?? card, first);
}

function statusesThatTake(event: CardEvent): string[] {
  return STATUSES.filter((status) => stepCard({ status, outcome: null }, event) !== null);
}

const started: CardEvent[] = [{ type: 'dispatch' }, { type: 'start' }];

describe('the card chart', () => {
  it('moves to review on success and blocks on anything else', () => {
    expect(after(...started, { type: 'finish', outcome: 'succeeded' }).status).toBe('ready-for-review');
    expect(after(...started, { type: 'finish', outcome: 'denied' })).toEqual({ status: 'blocked', outcome: 'denied' });
  });

  it('returns a dispatch that never started to the list, unless it could not start', () => {
    expect(after({ type: 'dispatch' }, { type: 'finish', outcome: 'voided' }).status).toBe('queued');
    expect(after({ type: 'dispatch' }, { type: 'finish', outcome: 'no_worktree' }).status).toBe('blocked');
  });

  it.each(HAND_STATUSES.filter((status) => status !== 'active'))('keeps %s when it is set by hand', (status) => {
    const card = after(...started, { type: 'set', status }, { type: 'finish', outcome: 'crashed' });
    expect(card).toEqual({ status, outcome: null });
  });

  it('lets a report lift a block only if no person set it', () => {
    const report: CardEvent = { type: 'report', outcome: 'succeeded' };
    expect(after({ type: 'report', outcome: 'reported_blocked' }, report).status).toBe('ready-for-review');
    expect(after({ type: 'set', status: 'blocked' }, report).status).toBe('blocked');
  });

  it('dispatches only open cards, and never leaves merged', () => {
    expect(statusesThatTake({ type: 'dispatch' })).toEqual(['queued', 'active', 'ready-for-review', 'blocked']);
    expect(statusesThatTake({ type: 'merge' })).toEqual([
      'queued',
      'active',
      'ready-for-review',
      'blocked',
      'completed',
    ]);
    expect(statusesThatTake({ type: 'set', status: 'queued' })).toEqual(STATUSES.filter((each) => each !== 'merged'));
  });
});
