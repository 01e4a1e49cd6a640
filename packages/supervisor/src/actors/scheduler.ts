import { nextJob, replaceJob } from '@acca/store/jobs';
import type { Actor } from '../daemon';

/** Timers stand still in sleep and know nothing of the wall clock, so it is looked at this often while a job waits. */
const CLOCK_CHECK_MS = 2000;
const LINK_PATIENCE_MS = 30_000;

/** Fires the rows of `scheduled_jobs` when the wall clock reaches them. */
export const scheduler: Actor = ({ bus, db, hosts }) => {
  let timer: NodeJS.Timeout | undefined;

  const arm = (): void => {
    clearTimeout(timer);
    const job = nextJob(db);
    if (job) timer = setTimeout(fire, Math.min(Math.max(0, job.dueAt - Date.now()), CLOCK_CHECK_MS));
  };

  const fire = (): void => {
    const job = nextJob(db);
    if (!job || job.dueAt > Date.now()) {
      arm();
      return;
    }
    // While the daemon was down, an agent that looks idle may have gone to work. Its host will tell.
    if (job.kind !== 'resume' && performance.now() < LINK_PATIENCE_MS && !hosts.isLinked(job.sessionId)) {
      replaceJob(db, job.sessionId, { kind: job.kind, dueAt: Date.now() + CLOCK_CHECK_MS });
      arm();
      return;
    }
    bus.transaction(() => {
      replaceJob(db, job.sessionId, null);
      bus.publish({
        actor: 'scheduler',
        sessionId: job.sessionId,
        event: { type: 'deadline.reached', kind: job.kind },
      });
    });
  };

  const subscription = bus.sessions$.subscribe(arm);
  subscription.add(() => clearTimeout(timer));
  return subscription;
};
