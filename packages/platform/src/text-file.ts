import { existsSync, readFileSync, realpathSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { AccaError } from '@acca/protocol/errors';
import { makePrivateFolder } from './paths';

const MAX_BYTES = 256 * 1024;

/** A small file that a person edits. One that is missing reads as empty. */
export function readTextFile(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return '';
  if (!stats.isFile()) throw new AccaError(`${path} is not a file. Move it away.`);
  if (stats.size > MAX_BYTES) throw new AccaError(`${path} is larger than 256 KiB. Shorten it.`);
  const text = new TextDecoder().decode(readFileSync(path));
  if (/[\0\ufffd]/.test(text)) throw new AccaError(`${path} is not UTF-8 text. Save it as UTF-8.`);
  return text;
}

/** Replaces a file whole or not at all, readable by its owner only. A link to it, as from a dotfiles folder, stays. */
export function replaceFile(path: string, content: string | Buffer): void {
  const target = existsSync(path) ? realpathSync(path) : path;
  makePrivateFolder(dirname(target));
  const draft = `${target}.${process.pid}.tmp`;
  writeFileSync(draft, content, { mode: 0o600, flush: true });
  renameSync(draft, target);
}

export function splitLines(text: string): string[] {
  return text === '' ? [] : text.replace(/(\r\n?|\n)$/, '').split(/\r\n?|\n/);
}

/** Joins lines with the line ending that the file had. */
export function joinLines(lines: string[], original: string): string {
  const ending = original.includes('\r\n') ? '\r\n' : '\n';
  return lines.map((line) => line + ending).join('');
}
