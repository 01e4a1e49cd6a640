import { statSync } from 'node:fs';
import { workerOutputPath } from '@acca/platform/worker-output';
import { isActive, type Session } from '@acca/protocol/session';
import type { Attempt } from '@acca/protocol/work';
import { updateAttempt } from '@acca/store/attempts';
import type { Daemon } from '@acca/supervisor/daemon';
import type { Ending } from './end';

/**
 * Keeps a running attempt's clock, and stops its session if it is out of time or needs a person. `wasAway` says that
 * the machine slept or the daemon was down. The worker may have been stopped too, so only time with output counts.
 */
export function oversee({ db, bus }: Daemon, running: Attempt, session: Session, wasAway: boolean): void {
  if (running.outcome !== null || session.state === 'exited') return;
  const now = Date.now();
  const isWorking = isActive(session) && session.context.procState === 'alive';
  let attempt = running;
  if (attempt.workingSince !== null && (!isWorking || wasAway)) {
    const workedMs = attempt.workedMs + Math.max(0, (wasAway ? lastOutputAt(session.id) : now) - attempt.workingSince);
    attempt = updateAttempt(db, attempt, { workedMs, workingSince: null });
  }
  if (attempt.workingSince === null && isWorking) attempt = updateAttempt(db, attempt, { workingSince: now });
  const ending = reasonToStop(attempt, session, now);
  if (!ending) return;
  bus.transaction(() => {
    updateAttempt(db, attempt, ending);
    bus.publish({ actor: 'queue', sessionId: session.id, event: { type: 'end.requested' } });
  });
}

function reasonToStop(attempt: Attempt, { state, context }: Session, now: number): Ending | null {
  const { timeout, idleTimeout, workedMs, workingSince } = attempt;
  if (state === 'stopped.blocked' || state === 'failed') return { outcome: 'halted', sessionReason: context.reason };
  if (workingSince === null) return null;
  if (timeout > 0 && workedMs + now - workingSince >= timeout) return { outcome: 'timed_out' };
  const silence = now - Math.max(workingSince, lastOutputAt(attempt.sessionId));
  return idleTimeout > 0 && silence >= idleTimeout ? { outcome: 'idle' } : null;
}

function lastOutputAt(sessionId: string): number {
  const paths = [workerOutputPath(sessionId, 'stdout'), workerOutputPath(sessionId, 'stderr')];
  return Math.max(...paths.map((path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0));
}
