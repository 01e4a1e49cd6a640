import { readSection } from '@acca/platform/settings/read';
import { usageSection } from '@acca/platform/settings/usage';
import { accountOf, isActive, type Session } from '@acca/protocol/session';
import { DAY, SECOND } from '@acca/protocol/time';
import { type Account, getAccount } from '@acca/store/usage';
import { filter } from 'rxjs';
import type { Actor } from '../daemon';
import { abandonQuestions, askUsage } from './ask';
import { isWaitingOutLimit, type LimitedSession, limitedSessions } from './waits';

/** This close to a resume, the probe before it will ask, and must not be handed an answer from before the reset. */
const ALMOST_DUE = 5 * SECOND;

/** Asks for an account's usage at a stop, now and then during the wait, and after turns. An idle account costs nothing. */
export const poller: Actor = (daemon) => {
  const { bus, db } = daemon;
  const timers = new Map<string, NodeJS.Timeout>();

  const askUnlessAskedSince = (session: Session, since: number): void => {
    const askedAt = getAccount(db, session)?.askedAt ?? 0;
    if (askedAt <= since || askedAt > Date.now()) void askUsage(daemon, session);
  };

  const lookDuringWait = (session: LimitedSession): void => {
    const { stop, dueAt } = session.context;
    if (dueAt - Date.now() > ALMOST_DUE) askUnlessAskedSince(session, stop.at);
    if (!timers.has(accountOf(session))) lookLater(session);
  };

  const lookLater = (account: Account): void => {
    const look = (): void => {
      timers.delete(accountOf(account));
      const waiting = limitedSessions(db, account);
      if (waiting.length > 0) lookLater(account);
      const asker = waiting.find(
        ({ launch, context }) => !launch.credentials && context.dueAt - Date.now() > ALMOST_DUE,
      );
      if (asker) void askUsage(daemon, asker);
    };
    timers.set(accountOf(account), setTimeout(look, checkEvery()));
  };

  const subscription = bus.sessions$.pipe(filter(isWaitingOutLimit)).subscribe(lookDuringWait);
  subscription.add(
    bus.on('turn.accepted').subscribe(({ session }) => {
      if (session && isActive(session)) askUnlessAskedSince(session, Date.now() - checkEvery());
    }),
  );
  subscription.add(() => {
    for (const timer of timers.values()) clearTimeout(timer);
    abandonQuestions();
  });
  return subscription;
};

function checkEvery(): number {
  return Math.min(Math.max(readSection(usageSection).check_every, SECOND), DAY);
}
