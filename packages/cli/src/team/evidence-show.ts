import { localCaller } from '@acca/platform/caller';
import type { InputOf } from '@acca/protocol/command';
import type { taskMergedCommand, verifyCommand } from '@acca/protocol/commands/evidence';
import { currentAttempt } from '@acca/store/attempts';
import { resolveCard } from '@acca/store/cards';
import { openReader } from '@acca/store/database';
import { folderFor, isFolder } from '@acca/work/project';
import { latestBatches, readEvidence } from '@acca/work/team/evidence';
import { describeEvidence } from '@acca/work/team/evidence-text';
import { shortPath, warn, wrap } from '../output';
import { batchLines, printListing, when } from './listing';
import { rootOf } from './place';

export function listEvidence(input: InputOf<typeof verifyCommand>): void {
  const [db, project] = [openReader(), rootOf(input)];
  const card = input.card === undefined ? undefined : resolveCard(db, project, input.card).id;
  printListing(input, {
    name: 'evidence',
    read: (limit) => (db ? readEvidence(db, project, { card }, limit) : []),
    lines: (one) => wrap(`${when(one.at)} ${one.card === null ? '' : `card ${one.card} `}${describeEvidence(one)}`),
    empty: 'No check has been recorded. Run one with: acca verify -- npm test',
    keeps: 'last',
  });
}

export function listBatches(input: InputOf<typeof taskMergedCommand>): void {
  const [db, project] = [openReader(), rootOf(input)];
  printListing(input, {
    name: 'batches',
    read: (limit) => (db ? latestBatches(db, project, limit) : []),
    lines: batchLines,
    empty: 'No batch has been recorded. After a merge, run: acca task merged ID',
    keeps: 'last',
  });
}

/** A card is checked where its work is, unless -C says otherwise. */
export function placeOfCard(input: InputOf<typeof verifyCommand>, wanted: string): { card: string; folder: string } {
  const db = openReader();
  const card = resolveCard(db, rootOf(input), wanted);
  const worktree = (db && currentAttempt(db, card)?.folder) ?? card.worktree;
  if (input.directory !== undefined || worktree === null || !isFolder(worktree)) {
    return { card: card.id, folder: folderFor(input, localCaller()) };
  }
  warn(`Checking card ${card.id} in ${shortPath(worktree, 50)}`);
  return { card: card.id, folder: worktree };
}
