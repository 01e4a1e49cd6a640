import { setTimeout as delay } from 'node:timers/promises';
import { readSection } from '@acca/platform/settings/read';
import { resumeSection } from '@acca/platform/settings/sessions';
import { accountOf, type ResetSource, type Session } from '@acca/protocol/session';
import { SECOND } from '@acca/protocol/time';
import { getSession } from '@acca/store/sessions';
import { filter, firstValueFrom, map, of, timeout } from 'rxjs';
import type { Actor, Daemon } from '../daemon';
import { askQuota } from '../usage/ask-quota';

/** How long the rest of an account waits to learn whether the session ahead of them is refused. */
const OUTCOME_PATIENCE = 10 * SECOND;

interface Refusal {
  limitedUntil: number | null;
  resetSource: ResetSource;
}

/** Lets the due sessions of each account go one at a time, unless its quota turns out to be still out. */
export const probe: Actor = (daemon) => {
  const queues = new Map<string, Set<string>>();
  return daemon.bus.sessions$.pipe(filter(isDue)).subscribe((session) => {
    const account = accountOf(session);
    const running = queues.get(account);
    const queue = (running ?? new Set<string>()).add(session.id);
    if (running) return;
    queues.set(account, queue);
    void serveQueue(daemon, queue, session).finally(() => queues.delete(account));
  });
};

async function serveQueue(daemon: Daemon, queue: Set<string>, first: Session): Promise<void> {
  const limitedUntil = await askQuota(daemon, first);
  let refused: Session | null = null;
  // A set's iterator also visits what is added while it runs.
  for (const id of queue) {
    queue.delete(id);
    const session = getSession(daemon.db, id);
    if (!session || !isDue(session)) continue;
    const verdict = sharedRefusal(refused, session) ?? { limitedUntil: limitedUntil(session), resetSource: 'exact' };
    const commit = daemon.bus.publish({ actor: 'probe', sessionId: id, event: { type: 'probe.finished', ...verdict } });
    if (commit.stateAfter !== 'stopped.delivering') continue;
    const [outcome] = await Promise.all([outcomeOf(daemon, id), delay(readSection(resumeSection).stagger)]);
    if (outcome?.state === 'stopped.waiting' && outcome.context.stop?.id !== session.context.stop?.id)
      refused = outcome;
  }
}

function outcomeOf({ bus }: Daemon, id: string): Promise<Session | null> {
  const inFlight = ['stopped.delivering', 'stopped.confirming', 'stopped.limitHit'];
  return firstValueFrom(
    bus.commits$.pipe(
      map((commit) => commit.session),
      filter((session) => session?.id === id && !inFlight.includes(session.state)),
      timeout({ first: OUTCOME_PATIENCE, with: () => of(null) }),
    ),
  );
}

/** Only the provider's own word holds other sessions back, and a limit on one model only those on that model. */
function sharedRefusal(refused: Session | null, session: Session): Refusal | null {
  const stop = refused?.context.stop;
  if (!refused || stop?.cause !== 'limit' || stop.source === 'screen' || stop.source === 'exit') return null;
  const accountWide = stop.window === 'five_hour' || stop.window === 'seven_day';
  if (!accountWide && stop.window !== session.context.stop?.window) return null;
  const { dueAt, resetSource } = refused.context;
  return dueAt !== null && dueAt > Date.now() ? { limitedUntil: dueAt, resetSource: resetSource ?? 'backoff' } : null;
}

function isDue(session: Session): boolean {
  return session.state === 'stopped.probing';
}
