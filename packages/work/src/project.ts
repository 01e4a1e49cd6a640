import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import type { ProjectInput } from '@acca/protocol/commands/work';
import { usageError } from '@acca/protocol/errors';
import { oneLine } from '@acca/protocol/text';
import type { Caller } from '@acca/protocol/wire';

const CHANGED_BY = ', changed by ';

export interface Project {
  /** The repository's main folder, which its worktrees share, or else the folder itself. It is the key in the store. */
  root: string;
  /** The top of the worktree that the folder is in. */
  checkout: string;
  isRepository: boolean;
}

export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** Read from the files, since starting Git would cost as much as the rest of `acca brief`. */
export function projectOf(folder: string): Project {
  if (!isFolder(folder)) throw usageError(`There is no folder ${oneLine(folder)}. Check the path.`);
  const start = realpathSync.native(folder);
  for (let checkout = start; ; checkout = dirname(checkout)) {
    const common = commonGitFolder(checkout);
    if (common) return { root: basename(common) === '.git' ? dirname(common) : common, checkout, isRepository: true };
    if (dirname(checkout) === checkout) return { root: start, checkout: start, isRepository: false };
  }
}

/** The folder that a command is about: `-C`, from where its caller stands. */
export function folderFor({ directory = '.' }: ProjectInput, caller: Caller): string {
  if (caller.cwd === undefined && !isAbsolute(directory)) {
    throw usageError('The current folder is gone. Change to another, or name the project with -C and its full path.');
  }
  return resolve(caller.cwd ?? '', directory);
}

export function projectFor(input: ProjectInput, caller: Caller): Project {
  return projectOf(folderFor(input, caller));
}

export function authorOf(input: ProjectInput, caller: Caller): string {
  return oneLine(input.as ?? '') || caller.name;
}

/** The label of a text that someone has changed in part: its first author and its latest other one. */
export function withCoauthor(authors: string, editor: string): string {
  const [first = ''] = authors.split(CHANGED_BY);
  return editor === first ? authors : `${first}${CHANGED_BY}${editor}`;
}

function commonGitFolder(checkout: string): string | null {
  const marker = join(checkout, '.git');
  if (!existsSync(marker)) return null;
  const own = isFolder(marker) ? marker : resolve(checkout, firstLine(marker).replace(/^gitdir: /, ''));
  if (!existsSync(join(own, 'HEAD'))) return null;
  const pointer = join(own, 'commondir');
  return realpathSync.native(existsSync(pointer) ? resolve(own, firstLine(pointer)) : own);
}

function firstLine(path: string): string {
  return readFileSync(path, 'utf8').split(/\r?\n/, 1)[0] ?? '';
}
