import { statSync } from 'node:fs';
import { workerOutputPath } from '@acca/platform/worker-output';
import { isActive, type Session } from '@acca/protocol/session';
import type { Attempt } from '@acca/protocol/work';
import { updateAttempt } from '@acca/store/attempts';
import type { Daemon } from '@acca/supervisor/daemon';
import { NEVER } from './alarm';
import type { Ending } from './end';

/**
 * Keeps a running attempt's clock, and stops its session if it is out of time or needs a person. `wasAway` says that
 * the machine slept or the daemon was down. The worker may have been stopped too, so only time with output counts.
 * Returns when it would run out of time.
 */
export function oversee({ db, bus }: Daemon, running: Attempt, session: Session, wasAway: boolean): number {
  if (running.outcome !== null || session.state === 'exited') return NEVER;
  const now = Date.now();
  const isWorking = isActive(session) && session.context.procState === 'alive';
  let attempt = running;
  if (attempt.workingSince !== null && (!isWorking || wasAway)) {
    const workedMs = attempt.workedMs + Math.max(0, (wasAway ? lastOutputAt(session.id) : now) - attempt.workingSince);
    attempt = updateAttempt(db, attempt, { workedMs, workingSince: null });
  }
  if (attempt.workingSince === null && isWorking) attempt = updateAttempt(db, attempt, { workingSince: now });
  const { total, idle } = deadlinesOf(attempt);
  const ending: Ending | null =
    haltOf(session) ?? (now >= total ? { outcome: 'timed_out' } : now >= idle ? { outcome: 'idle' } : null);
  if (!ending) return Math.min(total, idle);
  bus.transaction(() => {
    updateAttempt(db, attempt, ending);
    bus.publish({ actor: 'queue', sessionId: session.id, event: { type: 'end.requested' } });
  });
  return NEVER;
}

function haltOf({ state, context }: Session): Ending | null {
  return state === 'stopped.blocked' || state === 'failed'
    ? { outcome: 'halted', sessionReason: context.reason }
    : null;
}

function deadlinesOf(attempt: Attempt): { total: number; idle: number } {
  const { timeout, idleTimeout, workedMs, workingSince, sessionId } = attempt;
  if (workingSince === null) return { total: NEVER, idle: NEVER };
  return {
    total: timeout > 0 ? workingSince + timeout - workedMs : NEVER,
    idle: idleTimeout > 0 ? Math.max(workingSince, lastOutputAt(sessionId)) + idleTimeout : NEVER,
  };
}

function lastOutputAt(sessionId: string): number {
  const paths = [workerOutputPath(sessionId, 'stdout'), workerOutputPath(sessionId, 'stderr')];
  return Math.max(...paths.map((path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0));
}
