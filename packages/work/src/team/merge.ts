import { AccaError } from '@acca/protocol/errors';
import { shortCommit } from '@acca/protocol/team';
import type { Attempt } from '@acca/protocol/work';
import { git, tryGit } from '../git';
import { isFolder, type Project, projectOf } from '../project';
import { findCommit, isAncestor, requireCommit, treeState } from './commits';

/** What Git says about a batch. */
export interface Merge {
  base: string;
  commit: string;
  /** The cards' work that the commit does not hold. */
  gaps: string[];
}

export async function readMerge(
  project: Project,
  named: { base?: string; commit?: string },
  attempts: Attempt[],
): Promise<Merge> {
  const { checkout } = project;
  const own = attempts.find(
    ({ branch, folder }) => branch !== null && isFolder(folder) && projectOf(folder).checkout === checkout,
  );
  if (own && named.commit === undefined) {
    throw new AccaError(
      `This is the worktree of card ${own.cardId}, so HEAD is no merge. Run this where you merged, or give --commit.`,
    );
  }
  const commit = await requireCommit(project, named.commit ?? 'HEAD');
  const base =
    named.base === undefined ? await startOf(checkout, commit, attempts) : await requireCommit(project, named.base);
  if (named.base !== undefined && !(await isAncestor(checkout, base, commit))) {
    throw new AccaError(`The baseline ${shortCommit(base)} is no ancestor of ${shortCommit(commit)}. Check --base.`);
  }
  const gaps: string[] = [];
  for (const attempt of attempts) gaps.push(...(await leftOut(checkout, commit, attempt)));
  return { base, commit, gaps };
}

/** Where the workers started, or else the commit before. */
async function startOf(folder: string, commit: string, attempts: Attempt[]): Promise<string> {
  const starts = attempts.flatMap(({ baseCommit }) => baseCommit ?? []);
  const common = starts.length > 0 ? await tryGit(folder, ['merge-base', '--octopus', commit, ...starts]) : null;
  return common ?? (await findCommit(folder, `${commit}^`)) ?? commit;
}

async function leftOut(checkout: string, commit: string, { cardId, branch, folder }: Attempt): Promise<string[]> {
  if (branch === null) return [];
  const tip = await findCommit(checkout, `refs/heads/${branch}`);
  const tree = isFolder(folder) ? await treeState(folder) : null;
  return [
    ...(tip && !(await holds(checkout, commit, tip)) ? [`branch ${branch} is not in ${shortCommit(commit)}`] : []),
    ...(tree?.hasEdits || tree?.hasUntracked ? [`the worktree of card ${cardId} has uncommitted changes`] : []),
  ];
}

/** A squash or a rebase leaves no ancestry, but each file that the branch changed then reads the same. */
async function holds(folder: string, commit: string, tip: string): Promise<boolean> {
  if (await isAncestor(folder, tip, commit)) return true;
  const changedBetween = async (range: string[]): Promise<string[]> =>
    (await git(folder, ['diff', '--name-only', '--no-renames', '-z', ...range, '--'])).split('\0').filter(Boolean);
  const differing = new Set(await changedBetween([commit, tip]));
  return (await changedBetween([`${commit}...${tip}`])).every((path) => !differing.has(path));
}
