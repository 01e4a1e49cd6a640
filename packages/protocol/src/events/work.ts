import type { LoggedEvent } from '../events';
import { type CardStatus, explainOutcome, type Outcome } from '../work';

interface OfAttempt {
  cardId: string;
  attemptId: string;
}

export type WorkEvent =
  | { type: 'handoff.saved'; cardId: string | null }
  | { type: 'card.added'; cardId: string }
  | { type: 'card.edited'; cardId: string }
  | { type: 'card.moved'; cardId: string; from: CardStatus; to: CardStatus }
  | { type: 'report.filed'; cardId: string; late: boolean }
  /** An agent asked for a dispatch, which waits for a person. */
  | ({ type: 'attempt.requested' } & OfAttempt)
  | ({ type: 'attempt.queued' } & OfAttempt)
  | ({ type: 'attempt.started' } & OfAttempt)
  /** Exactly one for each attempt. `status` is the card's afterwards. */
  | ({ type: 'attempt.ended'; outcome: Outcome; status: CardStatus } & OfAttempt)
  /** Once each time that paid overage stops an account's queue. */
  | { type: 'queue.held'; tool: string };

export function describeWorkEvent({ event, actor }: LoggedEvent): string | null {
  switch (event.type) {
    case 'handoff.saved':
      return `Handoff${event.cardId ? ` of card ${event.cardId}` : ''} saved by ${actor}`;
    case 'card.added':
      return `Card ${event.cardId} added by ${actor}`;
    case 'card.edited':
      return `Card ${event.cardId} edited by ${actor}`;
    case 'card.moved':
      return `Card ${event.cardId} moved from ${event.from} to ${event.to} by ${actor}`;
    case 'report.filed':
      return `${event.late ? 'Late report' : 'Report'} on card ${event.cardId} filed by ${actor}`;
    case 'attempt.requested':
      return `Dispatch of card ${event.cardId} requested by ${actor}; it needs: acca approve ${event.attemptId}`;
    case 'attempt.queued':
      return `Card ${event.cardId} dispatched by ${actor}`;
    case 'attempt.started':
      return `Worker started on card ${event.cardId}`;
    case 'attempt.ended':
      if (event.outcome === 'withdrawn') return `Dispatch of card ${event.cardId} withdrawn by ${actor}`;
      return `Card ${event.cardId} is ${event.status}. ${explainOutcome(event.outcome, event.cardId)}`;
    case 'queue.held':
      return `The queue holds: the ${event.tool} account runs on paid overage`;
    default:
      return null;
  }
}
