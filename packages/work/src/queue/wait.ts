import { resolveCard } from '@acca/store/cards';
import type { Daemon } from '@acca/supervisor/daemon';
import { filter, firstValueFrom, fromEvent, startWith, takeUntil } from 'rxjs';
import { hasSettled } from '../cards/settled';

/** Returns as soon as all of the cards, or any, have settled. It returns too when the caller has gone. */
export async function waitForCards(
  { db, bus }: Daemon,
  { project, ids, any }: { project: string; ids: string[]; any: boolean },
  signal: AbortSignal,
): Promise<void> {
  const settled = (id: string): boolean => hasSettled(db, resolveCard(db, project, id));
  const done = bus.on('attempt.ended', 'card.moved', 'card.edited').pipe(
    startWith(null),
    filter(() => (any ? ids.some(settled) : ids.every(settled))),
    takeUntil(fromEvent(signal, 'abort')),
  );
  await firstValueFrom(done, { defaultValue: null });
}
