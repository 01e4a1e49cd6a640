import type { ResetSource, SessionContext, Stop } from '@acca/protocol/session';
import { DAY, HOUR, MINUTE, SECOND } from '@acca/protocol/time';
import { firstTurnSince } from '@acca/store/events';
import { latestUsage, type UsageReading } from '@acca/store/usage';
import type { Actor } from '../daemon';
import { meteredUntil } from '../usage/quota';

const BACKOFF = [15 * SECOND, MINUTE, 5 * MINUTE, 15 * MINUTE, 60 * MINUTE, 5 * HOUR];
const SESSION_WINDOW = 5 * HOUR;
const WEEK = 7 * DAY;

/** The provider's clock is not ours, and a try that is a moment early costs a refused turn. */
export const CLOCK_MARGIN_MS = 300;

export interface Estimate {
  resetAt: number;
  resetSource: ResetSource;
  dueAt: number;
}

export interface AccountHistory {
  usage: Pick<UsageReading, 'window' | 'resetsAt'>[];
  /** Until when a meter shows the account as used up. */
  meteredUntil: number | null;
  firstTurnSince(since: number): number | null;
}

/** Fixes the time of the next try. */
export const estimator: Actor = ({ bus, db }) =>
  bus.sessions$.subscribe((session) => {
    const { stop } = session.context;
    if (session.state !== 'stopped.limitHit' || !stop) return;
    const history = {
      usage: latestUsage(db, session),
      meteredUntil: meteredUntil(db, session, stop, stop.at),
      firstTurnSince: (since: number) => firstTurnSince(db, session, since),
    };
    const event = { type: 'reset.estimated', ...estimateReset(stop, session.context, history) } as const;
    bus.publish({ actor: 'estimator', sessionId: session.id, event });
  });

/** An exact signal, else the window heuristic, else backoff. */
export function estimateReset(
  stop: Stop,
  wait: Pick<SessionContext, 'refusals' | 'backoffs' | 'resetAt' | 'resetSource'>,
  history: AccountHistory,
): Estimate {
  const isFirstStop = wait.refusals === 0;
  // After a refusal, a time that has already passed has been proved wrong.
  if (stop.resetAt !== null && (stop.resetAt + stop.slackMs > stop.at || isFirstStop)) {
    return plan(stop.resetAt, 'exact', stop.slackMs + CLOCK_MARGIN_MS);
  }
  if (wait.resetAt !== null && wait.resetSource !== null && wait.resetAt > stop.at)
    return plan(wait.resetAt, wait.resetSource);
  if (history.meteredUntil !== null) return plan(history.meteredUntil, 'exact', CLOCK_MARGIN_MS);
  const guessed = isFirstStop ? endOfWindow(stop, history) : null;
  if (guessed !== null) return plan(guessed, 'heuristic');
  return plan(stop.at + (BACKOFF[Math.min(wait.backoffs, BACKOFF.length - 1)] ?? 0), 'backoff');
}

function endOfWindow(stop: Stop, history: AccountHistory): number | null {
  const lastReset = history.usage.find((reading) => reading.window === stop.window)?.resetsAt ?? null;
  if (lastReset !== null && lastReset > stop.at) return lastReset;
  if (stop.window?.startsWith('seven_day')) {
    return lastReset === null ? null : lastReset + (Math.floor((stop.at - lastReset) / WEEK) + 1) * WEEK;
  }
  if (stop.window !== 'five_hour') return null;
  // This window opens with the first turn after the last one closed.
  const opened = history.firstTurnSince(Math.max(lastReset ?? 0, stop.at - SESSION_WINDOW));
  return opened === null ? null : opened + SESSION_WINDOW;
}

function plan(resetAt: number, resetSource: ResetSource, margin = 0): Estimate {
  return { resetAt, resetSource, dueAt: resetAt + margin };
}
