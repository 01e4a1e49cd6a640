import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { makePrivateFolder } from '@acca/platform/paths';
import { AccaError } from '@acca/protocol/errors';
import type { Attempt } from '@acca/protocol/work';
import { git, tryGit } from '../git';
import { isFolder, projectOf } from '../project';

/** acca's own commits only carry one card's edits into another's worktree, and hooks expect a person's shell. */
const AS_ACCA = [
  'user.name=acca',
  'user.email=acca@localhost',
  'commit.gpgSign=false',
  'core.hooksPath=/dev/null',
].flatMap((setting) => ['-c', setting]);

/**
 * Makes the attempt's folder ready, with the work of the attempts that it builds on, and returns the commit that its
 * changes are counted from. It can be run again after a crash, and it removes nothing.
 */
export async function prepareWorktree(
  attempt: Attempt,
  last: Attempt | null,
  earlier: Attempt[],
): Promise<string | null> {
  const { folder, branch } = attempt;
  const keptBase = last?.folder === folder ? last.baseCommit : null;
  if (branch === null || attempt.continues !== null) {
    if (!isFolder(folder)) throw new AccaError(`The folder ${folder} is missing. Put it back and dispatch again.`);
    return keptBase ?? (projectOf(folder).isRepository ? snapshot(attempt).catch(() => null) : null);
  }
  const wasThere = isFolder(folder);
  const isNewBranch = !wasThere && (await addWorktree(attempt, branch));
  if (projectOf(folder).root !== attempt.project) {
    throw new AccaError(`${folder} is no longer a worktree of this project. Move it away and dispatch again.`);
  }
  const before = await git(folder, ['rev-parse', 'HEAD']);
  for (const dependency of earlier) await takeIn(folder, dependency);
  const head = await git(folder, ['rev-parse', 'HEAD']);
  return keptBase && !isNewBranch && head === before ? keptBase : head;
}

/** Returns whether the branch had to be made. */
async function addWorktree({ folder, origin, project }: Attempt, branch: string): Promise<boolean> {
  const from = isFolder(origin) ? origin : project;
  if ((await tryGit(from, ['rev-parse', '--verify', 'HEAD'])) === null) {
    throw new AccaError(`${from} has no commit for a worktree to start from. Commit something and dispatch again.`);
  }
  makePrivateFolder(dirname(folder));
  // Git still lists a worktree whose folder was deleted, and would refuse to make it again.
  await tryGit(from, ['worktree', 'remove', folder]);
  const isNew = (await git(from, ['branch', '--list', branch])) === '';
  await git(from, [...AS_ACCA, 'worktree', 'add', ...(isNew ? ['-b', branch, folder, 'HEAD'] : [folder, branch])]);
  return isNew;
}

async function takeIn(folder: string, dependency: Attempt): Promise<void> {
  const { cardId, branch } = dependency;
  const isThere = isFolder(dependency.folder);
  if (isThere && projectOf(dependency.folder).root !== dependency.project) return;
  // With its worktree and its branch both gone, the owner has taken its work in or given it up.
  if (!isThere && (branch === null || (await git(folder, ['branch', '--list', branch])) === '')) return;
  const taken = await git(folder, ['log', '-1', '--format=%H', `--grep=^${subjectOf(dependency)}$`]);
  const work = isThere ? await snapshot(dependency, taken) : `refs/heads/${branch}`;
  try {
    await git(folder, [...AS_ACCA, 'merge', '--ff', '--no-edit', '-m', `Build on card ${cardId}`, work]);
  } catch {
    await tryGit(folder, ['merge', '--abort']);
    throw new AccaError(
      `The work of card ${cardId} conflicts with what ${folder} already holds. Bring it in there by hand, ` +
        `or do without it. Then take ${cardId} out of --after and dispatch again.`,
    );
  }
}

/**
 * A commit of all that is in the folder, on no branch. The folder's own index and files stay as they are. It descends
 * from the `earlier` one, if there is one, so that a merge brings only what has changed since.
 */
async function snapshot(attempt: Attempt, earlier = ''): Promise<string> {
  const { folder } = attempt;
  const head = await git(folder, ['rev-parse', 'HEAD']);
  const tree = await treeOf(folder);
  const latest = earlier || head;
  if (tree === (await git(folder, ['rev-parse', `${latest}^{tree}`]))) return latest;
  const parents = [...new Set([head, latest])].flatMap((commit) => ['-p', commit]);
  return git(folder, [...AS_ACCA, 'commit-tree', tree, ...parents, '-m', subjectOf(attempt)]);
}

function subjectOf({ cardId }: Attempt): string {
  return `Uncommitted work of card ${cardId}`;
}

async function treeOf(folder: string): Promise<string> {
  const scratch = mkdtempSync(join(tmpdir(), 'acca-index-'));
  const env = { GIT_INDEX_FILE: join(scratch, 'index') };
  try {
    const index = resolve(folder, await git(folder, ['rev-parse', '--git-path', 'index']));
    // Git goes by the index's own time to tell an edit that was made in the same instant.
    cpSync(index, env.GIT_INDEX_FILE, { preserveTimestamps: true });
    await git(folder, ['add', '--all'], env);
    return await git(folder, ['write-tree'], env);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** The files that differ from the attempt's base, committed or not, and those of them outside the declared scope. */
export async function changesOf(
  { folder, baseCommit }: Attempt,
  scope: string[],
): Promise<Pick<Attempt, 'changed' | 'outsideScope'>> {
  if (baseCommit === null) return { changed: [], outsideScope: [] };
  const tree = await treeOf(folder);
  const list = async (paths: string[]): Promise<string[]> => {
    const names = await git(folder, ['diff-tree', '-r', '-z', '--name-only', baseCommit, tree, '--', ':/', ...paths]);
    return names.split('\0').filter(Boolean);
  };
  const excluded = scope.map((pattern) => `:(top,exclude)${pattern}`);
  const [changed, outsideScope] = await Promise.all([list([]), scope.length > 0 ? list(excluded) : []]);
  return { changed, outsideScope };
}
