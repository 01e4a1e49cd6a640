import type { Session } from '@acca/protocol/session';
import { latestUsage } from '@acca/store/usage';
import { exhaustedUntil } from '../actors/detector';
import { CLOCK_MARGIN_MS } from '../actors/estimator';
import type { Daemon } from '../daemon';

/** Looks at an account's quota once, and returns the way to tell until when each of its sessions is still limited. */
export async function askQuota({ db }: Daemon, account: Session): Promise<(session: Session) => number | null> {
  const until = exhaustedUntil(latestUsage(db, account), Date.now());
  return () => until && until + CLOCK_MARGIN_MS;
}
