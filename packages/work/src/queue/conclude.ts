import { existsSync, readFileSync } from 'node:fs';
import type { WorkerResult } from '@acca/agents/workers/contract';
import { readWorkerOutput } from '@acca/agents/workers/dialects';
import { workerOutputPath } from '@acca/platform/worker-output';
import { MAX_TEXT_LENGTH } from '@acca/protocol/commands/work';
import { messageOf } from '@acca/protocol/errors';
import type { Session } from '@acca/protocol/session';
import { oneLine } from '@acca/protocol/text';
import type { Attempt, Report } from '@acca/protocol/work';
import { cardOf } from '@acca/store/attempts';
import { insertReport, reportsOf } from '@acca/store/reports';
import type { Daemon } from '@acca/supervisor/daemon';
import { cleaned } from '../cards/input';
import { workerName } from '../cards/worker-name';
import { type Ending, endAttempt } from './end';
import { changesOf } from './worktree';

const MAX_DETAIL_LENGTH = 600;

/** Gives an attempt whose session has ended its report, its list of changes and its outcome. */
export async function concludeAttempt(daemon: Daemon, attempt: Attempt, session: Session): Promise<void> {
  const { db, bus } = daemon;
  const card = cardOf(db, attempt);
  const changes = await changesOf(attempt, card.files).catch((error: unknown) => ({
    detail: `Its changes could not be listed. ${messageOf(error)}`,
  }));
  const output = { stdout: outputOf(attempt, 'stdout'), stderr: outputOf(attempt, 'stderr') };
  const { profile, conversationId: id } = session;
  const conversation = id === null ? null : { profile, id, since: attempt.startedAt ?? 0 };
  const result = readWorkerOutput(attempt.tool, { ...output, conversation });
  const filed = reportsOf(db, card).findLast(({ attemptId, late }) => attemptId === attempt.id && !late);
  const text = endOf(result.lastMessage, MAX_TEXT_LENGTH);
  bus.transaction(() => {
    if (!filed && text !== '') {
      const about = { project: card.project, cardId: card.id, attemptId: attempt.id, author: workerName(card) };
      const plain = { unverified: null, blocked: false, late: false };
      insertReport(db, { ...about, ...plain, source: 'last_message', text, at: Date.now() });
    }
    endAttempt(daemon, attempt, { ...changes, ...judge(attempt, session, result, filed, output.stderr) });
  });
}

function judge(
  { outcome }: Attempt,
  { state, context: { reason, exitCode } }: Session,
  { denied }: WorkerResult,
  filed: Report | undefined,
  stderr: string,
): Ending {
  if (outcome !== null) return { outcome };
  if (reason === 'stopped' || reason === 'cancelled' || reason === 'quit') return { outcome: 'interrupted' };
  if (state === 'failed' || reason !== null) return { outcome: 'halted', sessionReason: reason };
  if (exitCode === null) return { outcome: 'interrupted' };
  if (exitCode !== 0) {
    return {
      outcome: 'crashed',
      detail: `It exited with code ${exitCode}. ${endOf(stderr, MAX_DETAIL_LENGTH)}`.trim(),
    };
  }
  if (denied.length > 0) {
    return {
      outcome: 'denied',
      detail: oneLine(`Denied: ${[...new Set(denied)].join(', ')}.`).slice(0, MAX_DETAIL_LENGTH),
    };
  }
  return { outcome: filed?.blocked ? 'reported_blocked' : 'succeeded' };
}

function outputOf({ sessionId }: Attempt, stream: 'stdout' | 'stderr'): string {
  const path = workerOutputPath(sessionId, stream);
  return existsSync(path) ? readFileSync(path, 'utf8') : '';
}

function endOf(output: string, most: number): string {
  const text = cleaned(output) ?? '';
  return text.length > most ? `[The start is left out.]\n${text.slice(-most)}` : text;
}
