import type { Card, CardStatus } from '@acca/protocol/work';
import { transition } from 'xstate';
import { type CardEvent, cardMachine } from './machine';

export type CardLifecycle = Pick<Card, 'status' | 'outcome'>;

/** Where the event leads, or null if the chart has no use for it here. */
export function stepCard({ status, outcome }: CardLifecycle, event: CardEvent): CardLifecycle | null {
  const snapshot = cardMachine.resolveState({ value: status, context: { outcome } });
  if (!snapshot.can(event)) return null;
  const [next] = transition(cardMachine, snapshot, event);
  return { status: next.value as CardStatus, outcome: next.context.outcome };
}
