import type { Lifecycle } from '@acca/machines/session/step';
import { runningDaemon } from '@acca/platform/daemon-process';
import { AccaError } from '@acca/protocol/errors';
import { hasEnded } from '@acca/protocol/session';
import { isoTime } from '@acca/protocol/time';
import { publicSession } from '@acca/protocol/views';
import type { Database } from '@acca/store/database';
import { readEvents } from '@acca/store/events';
import { readStore } from '@acca/store/reading';
import { getSession } from '@acca/store/sessions';
import { Bookmark } from '../bookmark';
import { changesBetween, publicContext } from './context';
import { replayStep } from './replay-step';
import { PAGE_STEPS, type Trace, type TraceStep } from './trace';

declare const ACCA_VERSION: string;

const BATCH = 2000;

/** Replays a session's events, each of them once, however often it is read. */
export class Replay {
  private readonly bookmark = new Bookmark();
  private progress = noProgress();

  constructor(
    private readonly sessionId: string,
    private readonly keptSteps: number = PAGE_STEPS,
  ) {}

  /** The trace as of now, with the steps that follow `afterSeq`. */
  read(afterSeq = 0): Trace {
    return readStore((db) => {
      const session = db && getSession(db, this.sessionId);
      if (!session) throw new AccaError('The session is no longer in the store. List them with: acca status --all');
      this.catchUp(db);
      const { lifecycle, steps, stepCount, mismatchCount } = this.progress;
      const now = Date.now();
      return {
        generatedAt: isoTime(now),
        version: ACCA_VERSION,
        session: publicSession(session, now),
        ended: hasEnded(session),
        daemonRunning: runningDaemon() !== null,
        stepCount,
        mismatchCount,
        steps: steps.filter(({ seq }) => seq > afterSeq),
        context: lifecycle ? publicContext(lifecycle.context) : {},
        drift: lifecycle ? changesBetween(lifecycle.context, session.context) : [],
      };
    });
  }

  private catchUp(db: Database): void {
    if (!this.bookmark.holdsIn(db)) this.progress = noProgress();
    const { progress, sessionId } = this;
    const unread = () => readEvents(db, { sessionId, afterSeq: progress.steps.at(-1)?.seq }, BATCH);
    for (let batch = unread(); batch.length > 0; batch = unread()) {
      for (const logged of batch) {
        const { lifecycle, traced } = replayStep(progress.lifecycle, logged);
        progress.lifecycle = lifecycle;
        progress.steps.push(traced);
        progress.stepCount++;
        if (traced.mismatch) progress.mismatchCount++;
      }
      progress.steps.splice(0, progress.steps.length - this.keptSteps);
    }
    this.bookmark.moveToEnd(db);
  }
}

function noProgress(): { lifecycle: Lifecycle | null; steps: TraceStep[]; stepCount: number; mismatchCount: number } {
  return { lifecycle: null, steps: [], stepCount: 0, mismatchCount: 0 };
}
