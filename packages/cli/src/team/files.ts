import { createReadStream, existsSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { AccaError, codeOf, messageOf, usageError } from '@acca/protocol/errors';
import { oneLine } from '@acca/protocol/text';

const MEBIBYTE = 1024 * 1024;

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EEXIST: 'it exists, and an export never overwrites a file',
};

/** A file, or stdin for `-`, refused as soon as it is too large. */
export async function readBytes(file: string, maxBytes: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
      size += chunk.length;
      if (size > maxBytes) break;
      chunks.push(chunk);
    }
  } catch (error) {
    throw fileFault('read', file, error);
  }
  if (size > maxBytes) {
    const limit = maxBytes % MEBIBYTE === 0 ? `${maxBytes / MEBIBYTE} MiB` : `${maxBytes} bytes`;
    throw usageError(`${file === '-' ? 'The input' : oneLine(file)} is larger than ${limit}. Split or shorten it.`);
  }
  return Buffer.concat(chunks);
}

export async function readText(file: string, maxBytes: number): Promise<string> {
  const text = new TextDecoder().decode(await readBytes(file, maxBytes));
  if (/[\0\ufffd]/.test(text)) throw usageError(`${oneLine(file)} is not UTF-8 text. Save it as UTF-8.`);
  return text;
}

/** Replaces a file of the user's whole or not at all. Its mode stays, and so does a link to it, such as CLAUDE.md. */
export function rewrite(file: string, text: string): void {
  const target = existsSync(file) ? realpathSync(file) : file;
  const draft = `${target}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, text, { mode: statSync(target, { throwIfNoEntry: false })?.mode });
    renameSync(draft, target);
  } catch (error) {
    rmSync(draft, { force: true });
    throw fileFault('written', file, error);
  }
}

export function fileFault(verb: 'read' | 'written', file: string, error: unknown): AccaError {
  const cause = CAUSES[codeOf(error) ?? ''] ?? messageOf(error);
  return new AccaError(`${oneLine(file)} cannot be ${verb}: ${cause}. Give another path.`);
}
