import type { DeadlineKind } from '@acca/protocol/events/session';
import { isActive } from '@acca/protocol/session';
import { SECOND } from '@acca/protocol/time';
import type { Lifecycle } from './step';

/** How long a new or reopened session may go without an agent before its client is taken to have died. */
const LAUNCH_PATIENCE = 30 * SECOND;

export interface Deadline {
  kind: DeadlineKind;
  dueAt: number;
}

/** The one moment at which the chart wants to be woken. It follows from the state, so it cannot go stale. */
export function deadlineOf(lifecycle: Lifecycle, idleGrace: number): Deadline | null {
  const { state, context } = lifecycle;
  if (state === 'stopped.waiting') return context.dueAt === null ? null : { kind: 'resume', dueAt: context.dueAt };
  if (context.delivery !== null) return null;
  if (context.procState === 'exited') {
    // Its caller has had the failure as an exit code, so a script that keeps trying would pile these up.
    const wasAnswered = context.headless && context.terminal === 'closed' && context.stop?.cause !== 'limit';
    if (wasAnswered && (state === 'stopped.blocked' || state === 'failed'))
      return { kind: 'reap', dueAt: context.quietSince + idleGrace };
    return isActive(lifecycle) ? { kind: 'launch', dueAt: context.quietSince + LAUNCH_PATIENCE } : null;
  }
  const abandoned = context.terminal === 'closed' && context.activity === 'idle' && !context.headless;
  const reapable = isActive(lifecycle) || state === 'failed';
  return abandoned && reapable ? { kind: 'reap', dueAt: context.quietSince + idleGrace } : null;
}
