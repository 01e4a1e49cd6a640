import type { Session } from '@acca/protocol/session';
import type { UsageWindow } from '@acca/protocol/signals';
import { and, eq, max } from 'drizzle-orm';
import type { Database } from './database';
import { usageSamples } from './schema/usage';

export type Account = Pick<Session, 'tool' | 'profile'>;

export interface UsageReading extends Account, UsageWindow {
  observedAt: number;
}

export function saveUsage(db: Database, { tool, profile }: Account, windows: UsageWindow[], observedAt: number): void {
  for (const window of windows)
    db.insert(usageSamples)
      .values({ tool, profile, observedAt, ...window })
      .run();
}

/** The newest reading of each window, of one account or of all. */
export function latestUsage(db: Database, account?: Account): UsageReading[] {
  const { tool, profile, window, usedPercent, resetsAt } = usageSamples;
  return db
    .select({ tool, profile, window, usedPercent, resetsAt, observedAt: max(usageSamples.observedAt).mapWith(Number) })
    .from(usageSamples)
    .where(account && and(eq(tool, account.tool), eq(profile, account.profile)))
    .groupBy(tool, profile, window)
    .all();
}
