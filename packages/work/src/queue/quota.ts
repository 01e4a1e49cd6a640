import { accountOf, type Session, statusOf } from '@acca/protocol/session';
import { modelOfWindow } from '@acca/protocol/usage';
import type { Hold } from '@acca/protocol/work';
import type { Database } from '@acca/store/database';
import { openSessions } from '@acca/store/sessions';
import { type Account, accountLimitedUntil, getAccount, onOverage } from '@acca/store/usage';
import { CLOCK_MARGIN_MS } from '@acca/supervisor/actors/estimator';
import { NEVER } from './alarm';

export interface QuotaHold {
  hold: Hold | null;
  /** When that changes with no event to say so. */
  until: number;
}

/** What keeps an account from starting more workers. A limit on one model is left for the worker to meet. */
export function quotaHold(db: Database, account: Account, allowsOverage: boolean): QuotaHold {
  const now = Date.now() - CLOCK_MARGIN_MS;
  if (onOverage(db, account, now)) {
    const until = (getAccount(db, account)?.overageUntil ?? now) + CLOCK_MARGIN_MS;
    return { hold: allowsOverage ? null : 'overage', until };
  }
  const reset = accountLimitedUntil(db, account, now);
  if (reset !== null) return { hold: 'limit', until: reset + CLOCK_MARGIN_MS };
  const ofAccount = openSessions(db).filter((session) => accountOf(session) === accountOf(account));
  return { hold: ofAccount.some(waitsOutLimit) ? 'limit' : null, until: NEVER };
}

/** Until such a session is through, nobody knows that the limit has lifted, and it has the first claim. */
function waitsOutLimit(session: Session): boolean {
  const { stop } = session.context;
  const isAccountWide = stop?.cause === 'limit' && (stop.window === null || modelOfWindow(stop.window) === null);
  return isAccountWide && ['LIMIT_HIT', 'WAITING'].includes(statusOf(session));
}
