import { accountOf, type Session, type Stop } from '@acca/protocol/session';
import type { Database } from '@acca/store/database';
import { openSessions } from '@acca/store/sessions';
import type { Account } from '@acca/store/usage';
import { CLOCK_MARGIN_MS } from '../actors/estimator';
import type { Daemon } from '../daemon';
import { meteredUntil, windowsHolding } from './quota';

export type LimitedSession = Session & { context: { stop: Stop; dueAt: number } };

export function isWaitingOutLimit(session: Session): session is LimitedSession {
  const { stop, dueAt } = session.context;
  return session.state === 'stopped.waiting' && stop?.cause === 'limit' && dueAt !== null;
}

export function limitedSessions(db: Database, account: Account): LimitedSession[] {
  return openSessions(db)
    .filter((session) => accountOf(session) === accountOf(account))
    .filter(isWaitingOutLimit);
}

/** Ends the waits that only these windows were holding. With `all`, the provider has said that it serves again. */
export function releaseWaits({ db, bus }: Daemon, account: Account, lifted: string[] | 'all', at: number): void {
  const isFreed = ({ context: { stop, dueAt } }: LimitedSession): boolean =>
    stop.at < at &&
    dueAt > Date.now() &&
    (lifted === 'all' || windowsHolding(db, account, stop).some(({ window }) => lifted.includes(window))) &&
    meteredUntil(db, account, stop, at) === null;
  bus.transaction(() => {
    for (const { id } of limitedSessions(db, account).filter(isFreed)) {
      bus.publish({ actor: 'probe', sessionId: id, event: { type: 'probe.cleared' } });
    }
  });
}

/** Gives the waits that rest on an estimate the reset that a meter now shows. */
export function correctEstimates({ db, bus }: Daemon, account: Account): void {
  for (const { id, context } of limitedSessions(db, account)) {
    const until = context.resetSource === 'exact' ? null : meteredUntil(db, account, context.stop, Date.now());
    if (until === null) continue;
    const event = { type: 'probe.finished', limitedUntil: until + CLOCK_MARGIN_MS, resetSource: 'exact' } as const;
    bus.publish({ actor: 'probe', sessionId: id, event });
  }
}
