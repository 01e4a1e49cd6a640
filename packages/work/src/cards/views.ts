import { explainReason } from '@acca/protocol/reasons';
import { isStopped } from '@acca/protocol/session';
import { oneLine } from '@acca/protocol/text';
import { formatLocalTime, isoTime } from '@acca/protocol/time';
import { publicSession } from '@acca/protocol/views';
import { type Attempt, type Card, explainHold, explainOutcome, type Report } from '@acca/protocol/work';
import type { AttemptView, CardDetail, CardView, ReportView } from '@acca/protocol/work-views';
import { attemptsOf, liveAttempt } from '@acca/store/attempts';
import type { Database } from '@acca/store/database';
import { reportsOf } from '@acca/store/reports';
import { getSession } from '@acca/store/sessions';
import { accountLimitedUntil } from '@acca/store/usage';
import { failedDependency, unmetDependencies } from './dependencies';

const TITLE_LENGTH = 60;

export function titleOf({ title, text }: Card): string {
  return title ?? clipped(oneLine(text.split('\n', 1)[0] ?? ''), TITLE_LENGTH);
}

export function clipped(text: string, most: number): string {
  return text.length <= most ? text : `${text.slice(0, most - 1).replace(/[\s\ud800-\udbff]+$/, '')}…`;
}

export function cardView(db: Database, card: Card): CardView {
  const { position: _, ...shown } = card;
  const times = { createdAt: isoTime(card.createdAt), updatedAt: isoTime(card.updatedAt) };
  return { ...shown, ...times, title: titleOf(card), note: noteOf(db, card) };
}

export function cardDetail(db: Database, card: Card): CardDetail {
  const attempts = attemptsOf(db, card);
  const current = attempts.findLast(({ startedAt }) => startedAt !== null);
  const reports = reportsOf(db, card);
  const report = reports.findLast(({ late, attemptId }) => !late && attemptId === (current?.id ?? null));
  const last = attempts.at(-1);
  const calledOff = last?.approvedBy === null && (last.endedAt ?? 0) >= card.updatedAt ? last.outcome : null;
  return {
    ...cardView(db, card),
    // A request leaves no mark on its card, so its end is told here.
    ...(calledOff && { outcome: calledOff, note: explainOutcome(calledOff, card.id) }),
    report: report ? reportView(report) : null,
    otherReports: reports.filter((each) => each !== report).map(reportView),
    attempts: attempts.map(attemptView),
  };
}

export function reportView({ attemptId, author, source, text, unverified, blocked, late, at }: Report): ReportView {
  return { attemptId, author, source, text, unverified, blocked, late, at: isoTime(at) };
}

function attemptView(attempt: Attempt): AttemptView {
  const { id, number, state, worker, tool, requestedBy, approvedBy, prompt, sessionId, sessionReason } = attempt;
  const { folder, branch, baseCommit, hold, outcome, changed, outsideScope } = attempt;
  return {
    ...{ id, number, state, worker, tool, requestedBy, approvedBy, prompt },
    ...{ folder, branch, baseCommit, hold, outcome, changed, outsideScope },
    // The cause is the session's, but its remedy would go around the card.
    detail: sessionReason ? causeOf(explainReason(sessionReason, sessionId)) : attempt.detail,
    sessionId: attempt.startedAt === null ? null : sessionId,
    command: [attempt.launch.command, ...attempt.launch.args],
    startedAt: isoTime(attempt.startedAt),
    endedAt: isoTime(attempt.endedAt),
  };
}

function causeOf(explanation: string): string {
  return explanation.replace(/(?<=\.) .*/, '');
}

function noteOf(db: Database, card: Card): string | null {
  const live = liveAttempt(db, card);
  if (live?.state === 'requested')
    return `${live.requestedBy} asks to dispatch it. To confirm: acca approve ${live.id}`;
  if (live?.state === 'running') return progressOf(db, live);
  if (live && live.hold !== 'dependency') return describeHold(db, live);
  if (card.outcome !== null) return card.outcome === 'succeeded' ? null : explainOutcome(card.outcome, card.id);
  return live || card.status === 'queued' ? describeDependencies(db, card, live !== null) : null;
}

function describeHold(db: Database, attempt: Attempt): string {
  if (attempt.hold === null) return 'Starting.';
  const now = Date.now();
  const reset = attempt.hold === 'limit' ? accountLimitedUntil(db, attempt, now) : null;
  return `${explainHold(attempt.hold)}${reset === null ? '' : ` That is at ${formatLocalTime(reset, now)}.`}`;
}

function progressOf(db: Database, { sessionId, worker }: Attempt): string {
  const session = getSession(db, sessionId);
  const progress = session && isStopped(session) ? ` ${publicSession(session, Date.now()).next}` : '';
  return `${worker} is on it, in session ${sessionId}.${progress}`;
}

function describeDependencies(db: Database, card: Card, isDispatched: boolean): string | null {
  const unmet = unmetDependencies(db, card).map(({ id, status }) => `${id} (${status})`);
  if (unmet.length === 0) return null;
  const failed = isDispatched ? failedDependency(db, card) : null;
  return `Waits for ${unmet.join(', ')}.${failed ? ` That needs a person: acca task show ${failed.id}` : ''}`;
}
