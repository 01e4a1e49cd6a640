import { realpathSync } from 'node:fs';
import { posix, resolve } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { expandHome } from '@acca/platform/home-path';
import type { CardInput } from '@acca/protocol/commands/work';
import { usageError } from '@acca/protocol/errors';
import { oneLine, printable } from '@acca/protocol/text';
import type { Card } from '@acca/protocol/work';
import { resolveCards } from '@acca/store/cards';
import type { Database } from '@acca/store/database';
import { isFolder } from '../project';

const MAX_PRIORITY = 99;

/** Safe as a branch name, a folder name and an argument on every platform. */
const CARD_ID = /^(?!(con|prn|aux|nul|com\d|lpt\d)$)[a-z\d][\w-]{0,39}$/i;

/** Text as it is stored. Nothing but blanks is null, which is how a field is cleared. */
export function cleaned(text: string | undefined): string | null {
  return printable(stripVTControlCharacters(text ?? '')).trim() || null;
}

export function required(text: string | undefined, what: string): string {
  const clean = cleaned(text);
  if (clean === null) throw usageError(`The ${what} is empty. Give its text, or - to read it from stdin.`);
  return clean;
}

export function checkedId(id: string): string {
  if (CARD_ID.test(id)) return id;
  throw usageError('A card id names a branch: up to 40 letters, digits, - and _, such as fix-login. Choose another.');
}

/** 1 is a, 26 is z and 27 is aa. */
export function lettersFor(position: number): string {
  return position < 1
    ? ''
    : lettersFor(Math.floor((position - 1) / 26)) + String.fromCharCode(97 + ((position - 1) % 26));
}

/** The fields that the input gives, and no others. */
export function cardChange(db: Database, project: string, input: CardInput, from: string): Partial<Card> {
  const given = <Value, Result>(value: Value | undefined, convert: (value: Value) => Result) =>
    value === undefined ? undefined : convert(value);
  const label = (text: string): string | null => oneLine(text) || null;
  const change: Partial<Card> = {
    title: given(input.title, label),
    done: given(input.done, cleaned),
    next: given(input.next, cleaned),
    files: given(input.files, scopeOf),
    assignee: given(input.to, label),
    priority: given(input.priority, checkedPriority),
    lane: given(input.lane, label),
    mode: input.mode,
    after: given(input.after, (ids) => resolveCards(db, project, ids).map(({ id }) => id)),
    worktree: given(input.worktree, (path) => (path === '' ? null : existingFolder(resolve(from, expandHome(path))))),
  };
  return Object.fromEntries(Object.entries(change).filter(([, value]) => value !== undefined));
}

function checkedPriority(priority: number): number {
  if (priority >= 0 && priority <= MAX_PRIORITY) return priority;
  throw usageError(`A priority is 0 to ${MAX_PRIORITY}, and the lowest goes first. Give one in that range.`);
}

function scopeOf(lists: string[]): string[] {
  const patterns = lists.flatMap((list) => list.split(/[,;\r\n]/)).map(oneLine);
  const paths = patterns.filter(Boolean).map((pattern) => posix.normalize(pattern.replaceAll('\\', '/')));
  const odd = paths.find((path) => /^(\/|[a-z]:\/|\.\.(\/|$))|[{}]/i.test(path));
  if (odd === undefined) return [...new Set(paths)];
  throw usageError(`--files cannot take "${odd}". Give paths or globs from the project's root, with no braces.`);
}

function existingFolder(path: string): string {
  if (isFolder(path)) return realpathSync.native(path);
  throw usageError(`There is no folder ${oneLine(path)}. Make it, or leave out --worktree for a new worktree.`);
}
