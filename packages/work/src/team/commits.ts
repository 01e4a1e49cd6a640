import { AccaError } from '@acca/protocol/errors';
import { oneLine } from '@acca/protocol/text';
import { git, tryGit } from '../git';
import type { Project } from '../project';

export interface TreeState {
  commit: string;
  hasEdits: boolean;
  hasUntracked: boolean;
}

export function requireRepository({ isRepository, checkout }: Project): void {
  if (!isRepository) {
    throw new AccaError(`${oneLine(checkout)} is in no Git repository, so it has no commits. Name one with -C DIR.`);
  }
}

export function findCommit(folder: string, name: string): Promise<string | null> {
  return tryGit(folder, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${name}^{commit}`]);
}

/** The full id of a commit that exists. */
export async function requireCommit(project: Project, name: string): Promise<string> {
  requireRepository(project);
  const commit = await findCommit(project.checkout, name);
  if (commit !== null && /^[\da-f]+$/.test(commit)) return commit;
  throw new AccaError(
    `This repository has no commit "${oneLine(name).slice(0, 64)}". Check it with git log, or fetch it.`,
  );
}

export async function isAncestor(folder: string, earlier: string, later: string): Promise<boolean> {
  return (await tryGit(folder, ['merge-base', '--is-ancestor', earlier, later])) !== null;
}

export async function treeState(folder: string): Promise<TreeState> {
  const options = ['--porcelain=v2', '--branch', '--no-ahead-behind', '--untracked-files=normal'];
  const status = await git(folder, ['status', ...options]);
  const commit = /^# branch\.oid ([\da-f]+)$/m.exec(status)?.[1];
  if (!commit) throw new AccaError('This repository has no commit yet. Commit first, so that evidence can name it.');
  return { commit, hasEdits: /^[12u] /m.test(status), hasUntracked: /^\? /m.test(status) };
}
