import { existsSync, readFileSync } from 'node:fs';
import { parseObject } from '@acca/agents/json';
import { spoolPath } from '@acca/platform/paths';
import { numberedSignal } from '@acca/protocol/signals';
import type { Database } from '@acca/store/database';
import { getSession } from '@acca/store/sessions';
import type { Bus } from '../bus';

/** Commits each signal once: its number is stored with it, and a number seen before is passed over. */
export function takeSignals(db: Database, bus: Bus, sessionId: string, signals: unknown[]): void {
  for (const candidate of signals) {
    const { number } = candidate as { number?: unknown };
    if (typeof number !== 'number' || number <= (getSession(db, sessionId)?.signalsSeen ?? 0)) continue;
    const { data } = numberedSignal.safeParse(candidate);
    const event = data?.signal ?? { type: 'signal.refused' };
    bus.publish({ actor: 'host', sessionId, event, at: data?.at, columns: { signalsSeen: number } });
  }
}

/** What a host that has ended left on disk. A line that it did not finish has no number. */
export function spooledSignals(hostId: string): unknown[] {
  const path = spoolPath(hostId);
  return existsSync(path) ? readFileSync(path, 'utf8').split('\n').map(parseObject) : [];
}
