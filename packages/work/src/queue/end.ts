import { rmSync } from 'node:fs';
import { workerOutputPath } from '@acca/platform/worker-output';
import type { Attempt, Outcome } from '@acca/protocol/work';
import { cardOf, updateAttempt } from '@acca/store/attempts';
import type { Daemon } from '@acca/supervisor/daemon';
import { moveCard } from '../cards/move';

export type Ending = Partial<Attempt> & { outcome: Outcome };

/** The one way in which an attempt ends. Its slot is freed, its card moved and its outcome announced in one commit. */
export function endAttempt(daemon: Daemon, attempt: Attempt, ending: Ending, actor = 'queue'): void {
  const { db, bus } = daemon;
  const { outcome } = ending;
  bus.transaction(() => {
    const over = { state: 'ended', endedAt: Date.now(), prompt: null, hold: null, workingSince: null } as const;
    updateAttempt(db, attempt, { ...ending, ...over });
    const card = cardOf(db, attempt);
    // A request never moved its card, so its end does not either.
    const moved = attempt.state === 'requested' ? null : moveCard(daemon, card, { type: 'finish', outcome }, actor);
    bus.publish({
      actor,
      sessionId: attempt.startedAt === null ? null : attempt.sessionId,
      event: { type: 'attempt.ended', cardId: card.id, attemptId: attempt.id, outcome, status: (moved ?? card).status },
    });
  });
  rmSync(workerOutputPath(attempt.sessionId), { recursive: true, force: true });
}
