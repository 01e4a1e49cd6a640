import { setTimeout as delay } from 'node:timers/promises';
import { readSection } from '@acca/platform/settings/read';
import { resumeSection } from '@acca/platform/settings/sessions';
import { accountOf, type Session } from '@acca/protocol/session';
import { MINUTE, SECOND } from '@acca/protocol/time';
import type { Database } from '@acca/store/database';
import { getSession } from '@acca/store/sessions';
import { filter, firstValueFrom, map, of, timeout } from 'rxjs';
import type { Actor, Daemon } from '../daemon';
import { askUsage } from '../usage/ask';
import { judgeQuota, modelOfStop, type Verdict } from '../usage/quota';
import { isWaitingOutLimit, type LimitedSession, limitedSessions } from '../usage/waits';
import { CLOCK_MARGIN_MS } from './estimator';

/** A probe may hold a resume up for 2 s, of which this leaves a little for the rest of the work. */
const PROBE_PATIENCE = 1.8 * SECOND;

/** How long the rest of an account waits to learn whether the session ahead of them is refused. */
const OUTCOME_PATIENCE = 20 * SECOND;
const IN_FLIGHT: Session['state'][] = ['stopped.delivering', 'stopped.confirming', 'stopped.limitHit'];

const CLEAR: Verdict = { limitedUntil: null, resetSource: 'exact' };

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
  const { db, bus } = daemon;
  let probed: { allowed: boolean | null } | undefined;
  const refused = limitedSessions(db, first).filter(({ context }) => context.refusals > 0);
  // A set's iterator also visits what is added while it runs.
  for (const id of queue) {
    probed ??= await probeThrough(daemon, getSession(db, id));
    const session = getSession(db, id);
    const verdict = session && isDue(session) && verdictOn(db, session, refused, probed?.allowed ?? null);
    const commit = verdict
      ? bus.publish({ actor: 'probe', sessionId: id, event: { type: 'probe.finished', ...verdict } })
      : null;
    queue.delete(id);
    if (commit?.stateAfter !== 'stopped.delivering') continue;
    const [outcome] = await Promise.all([outcomeOf(daemon, id), delay(readSection(resumeSection).stagger)]);
    if (outcome && isWaitingOutLimit(outcome) && outcome.context.stop.id !== session?.context.stop?.id) {
      refused.push(outcome);
    }
  }
}

/** Undefined if this session has no reason or no way to ask, which leaves it to the next. */
async function probeThrough(daemon: Daemon, session: Session | null): Promise<{ allowed: boolean | null } | undefined> {
  if (session?.context.stop?.cause !== 'limit' || session.launch.credentials) return undefined;
  const report = await Promise.race([askUsage(daemon, session).catch(() => null), delay(PROBE_PATIENCE, null)]);
  return { allowed: report?.allowed ?? null };
}

function verdictOn(db: Database, session: Session, refused: LimitedSession[], allowed: boolean | null): Verdict {
  const { stop } = session.context;
  if (stop?.cause !== 'limit') return CLEAR;
  const ahead = refused.findLast((other) => holdsBack(db, other, session));
  if (ahead) return { limitedUntil: ahead.context.dueAt, resetSource: ahead.context.resetSource ?? 'backoff' };
  const { limitedUntil, resetSource } = judgeQuota(db, session, stop, allowed, Date.now());
  return { limitedUntil: limitedUntil && limitedUntil + CLOCK_MARGIN_MS, resetSource };
}

/** A refusal since a session's own stop holds for it too, unless it is of another model's limit. */
function holdsBack(db: Database, { context: refusal }: LimitedSession, session: Session): boolean {
  const { stop, resetAt } = session.context;
  if (!stop || refusal.stop.at <= stop.at || refusal.dueAt <= Date.now()) return false;
  // One that named no time says nothing about a reset that has come since.
  if (refusal.resetSource !== 'exact' && refusal.stop.at < (resetAt ?? 0) - MINUTE) return false;
  return [null, modelOfStop(db, session, stop)].includes(modelOfStop(db, session, refusal.stop));
}

function outcomeOf({ bus }: Daemon, id: string): Promise<Session | null> {
  return firstValueFrom(
    bus.commits$.pipe(
      map((commit) => commit.session),
      filter((session) => session?.id === id && !IN_FLIGHT.includes(session.state)),
      timeout({ first: OUTCOME_PATIENCE, with: () => of(null) }),
    ),
  );
}

function isDue(session: Session): boolean {
  return session.state === 'stopped.probing';
}
