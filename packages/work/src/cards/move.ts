import type { CardEvent } from '@acca/machines/card/machine';
import { stepCard } from '@acca/machines/card/step';
import type { Card } from '@acca/protocol/work';
import { saveCard } from '@acca/store/cards';
import type { Daemon } from '@acca/supervisor/daemon';

/** Runs the card's chart on an event and stores the result. Null if the chart has no use for the event. */
export function moveCard({ db, bus }: Daemon, card: Card, event: CardEvent, actor: string): Card | null {
  const next = stepCard(card, event);
  if (!next) return null;
  const moved = { ...card, ...next, updatedAt: Date.now() };
  bus.transaction(() => {
    saveCard(db, moved);
    bus.publish({ actor, event: { type: 'card.moved', cardId: card.id, from: card.status, to: moved.status } });
  });
  return moved;
}
