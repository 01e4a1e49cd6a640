import { sha256 } from '@acca/platform/digest';
import type { InputOf, ResultOf } from '@acca/protocol/command';
import type { taskMergedCommand } from '@acca/protocol/commands/evidence';
import { AccaError, usageError } from '@acca/protocol/errors';
import { type Batch, shortCommit } from '@acca/protocol/team';
import { oneLine } from '@acca/protocol/text';
import type { Card } from '@acca/protocol/work';
import { currentAttempt, liveAttempt } from '@acca/store/attempts';
import { resolveCard } from '@acca/store/cards';
import { batchCards, batches } from '@acca/store/schema/team';
import type { Daemon } from '@acca/supervisor/daemon';
import { moveCard } from '../cards/move';
import { cardDetail } from '../cards/views';
import type { Project } from '../project';
import { batchOfCard, getBatch, readEvidence } from './evidence';
import { evidenceGaps, standingResults } from './gaps';
import { checkedId, filledIn, pairsOf } from './input';
import { requireLead } from './lead';
import { type Merge, readMerge } from './merge';
import { getNote } from './notes';
import { isRepeat, type Write } from './write';

type Input = InputOf<typeof taskMergedCommand>;

const GAPS_NAMED = 8;

/** Git is slow, so it is read before the transaction. */
export function lookAtMerge({ db }: Daemon, project: Project, input: Input): Promise<Merge> {
  const cards = cardsOf({ db, project: project.root }, input);
  if (cards.length === 0) throw usageError('Name the cards that were merged: acca task merged ID');
  const attempts = cards.flatMap((card) => currentAttempt(db, card) ?? []);
  return readMerge(project, input, attempts);
}

export function recordBatch(
  daemon: Daemon,
  write: Write,
  input: Input,
  merge: Merge,
): ResultOf<typeof taskMergedCommand> {
  const { db, project, caller, now, publish } = write;
  requireLead(db, project, input.token, now);
  const cards = cardsOf(write, input);
  const claim = {
    cards: cards.map(({ id }) => id),
    base: merge.base,
    commit: merge.commit,
    metrics: Object.fromEntries(pairsOf(input.metric ?? [], '--metric', 'tests=412')),
    why: input.why === undefined ? null : filledIn(input.why, '--why'),
    decision: input.decision === undefined ? null : checkedId(input.decision, '--decision'),
  };
  // An id that follows from the merge makes a retry a no-op.
  const id = checkedId(input.batch ?? `batch-${sha256(`${claim.cards} ${claim.commit}`).slice(0, 8)}`, '--batch');
  const added = !isRepeat(getBatch(db, project, id), claim, `Batch ${id}`, 'note the correction with acca note');
  if (added) {
    for (const card of cards) markMerged(daemon, write, card);
    const evidence = standingResults(readEvidence(db, project, { commit: merge.commit }));
    const ofCards = claim.cards.flatMap((card) => readEvidence(db, project, { card }));
    const gaps = [
      ...evidenceGaps(merge.commit, evidence, ofCards),
      ...merge.gaps,
      ...cards.flatMap((card) => admittedGaps(write, card)),
    ];
    if (claim.decision !== null) requireApproval(write, claim.decision, merge.commit);
    else if (claim.why === null && gaps.length > 0) throw refusalOver(gaps);
    db.insert(batches)
      .values({ project, id, content: { ...claim, evidence, gaps }, author: caller.name, createdAt: now })
      .run();
    db.insert(batchCards)
      .values(claim.cards.map((card) => ({ project, card, batch: id })))
      .run();
    publish({ type: 'batch.recorded', batchId: id, cards: cards.length, gaps: gaps.length });
  }
  return { ...(getBatch(db, project, id) as Batch), added };
}

function cardsOf({ db, project }: Pick<Write, 'db' | 'project'>, { ids = [] }: Input): Card[] {
  const named = ids.flatMap((list) => list.split(',')).filter(Boolean);
  const cards = new Map(named.map((id) => resolveCard(db, project, id)).map((card) => [card.id, card]));
  return [...cards.values()].sort((one, other) => one.position - other.position);
}

function admittedGaps({ db }: Write, card: Card): string[] {
  const { report } = cardDetail(db, card);
  return report?.unverified
    ? [`${report.author} left unverified on card ${card.id}: ${oneLine(report.unverified)}`]
    : [];
}

function markMerged(daemon: Daemon, { db, project, caller }: Write, card: Card): void {
  const earlier = batchOfCard(db, project, card.id);
  if (earlier) throw new AccaError(`Card ${card.id} was merged in batch ${earlier.id}. See: acca task show ${card.id}`);
  if (liveAttempt(db, card)) {
    throw new AccaError(`Card ${card.id} has a dispatch that has not ended. First: acca wait ${card.id}`);
  }
  if (!moveCard(daemon, card, { type: 'merge' }, caller.name)) {
    throw new AccaError(`Card ${card.id} is ${card.status}. First: acca task set ${card.id} --status ready-for-review`);
  }
}

function requireApproval({ db, project }: Write, id: string, commit: string): void {
  const note = getNote(db, project, id);
  const remedy = 'Note one with: acca note decision TEXT --approved';
  if (!note?.approvedBy) throw new AccaError(`${id} is no approved decision. ${remedy}`);
  if (note.correctedBy)
    throw new AccaError(`${id} was corrected by ${note.correctedBy}, so it no longer holds. ${remedy}`);
  if (note.commit !== null && note.commit !== commit) {
    throw new AccaError(`${id} is about ${shortCommit(note.commit)}, not ${shortCommit(commit)}. ${remedy}`);
  }
}

function refusalOver(gaps: string[]): AccaError {
  const more = gaps.length > GAPS_NAMED ? [`and ${gaps.length - GAPS_NAMED} more`] : [];
  return new AccaError(
    [
      'Nothing was recorded, since the evidence has gaps:',
      ...[...gaps.slice(0, GAPS_NAMED), ...more].map((gap) => `  ${gap}`),
      'Check the result with: acca verify -- CMD',
      'Or accept the gaps with --why TEXT, or --decision ID of an approved decision.',
    ].join('\n'),
  );
}
