import { fstatSync, writeSync } from 'node:fs';
import { homedir } from 'node:os';
import { sep } from 'node:path';
import type { Status } from '@acca/protocol/session';
import { oneLine, printable } from '@acca/protocol/text';

export const WIDTH = 80;
const STDOUT = 1;

const COLOURS = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, cyan: 36 };
export type Colour = keyof typeof COLOURS;

export const STATUS_COLOURS: Record<Status, Colour> = {
  RUNNING: 'green',
  RESUMED: 'green',
  LIMIT_HIT: 'yellow',
  WAITING: 'yellow',
  BLOCKED: 'red',
  FAILED: 'red',
  EXITED: 'dim',
};

let isColourWanted: boolean | undefined;

export function paint(colour: Colour, text: string): string {
  isColourWanted ??= fstatSync(STDOUT).isCharacterDevice() && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
  return isColourWanted ? `\x1b[${COLOURS[colour]}m${text}\x1b[0m` : text;
}

export function print(...lines: string[]): void {
  if (lines.length > 0) process.stdout.write(`${lines.join('\n')}\n`);
}

/** For a command's only output. Loading Node's stream would be a tenth of `acca status`, so it takes only what is left. */
export function printOnly(text: string): void {
  const bytes = Buffer.from(`${text}\n`);
  let written = 0;
  try {
    // A Windows console does not take UTF-8 bytes.
    if (process.platform !== 'win32') written = writeSync(STDOUT, bytes);
  } catch {
    // The stream waits for a reader that is behind, and reports any other fault.
  }
  if (written < bytes.length) process.stdout.write(bytes.subarray(written));
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, 2));
}

/** Prints the value as JSON if that was asked for, and otherwise the sentence. */
export function report(json: boolean | undefined, value: unknown, sentence: string): void {
  if (json) printJson(value);
  else print(...wrap(sentence));
}

/** A line from acca itself, on stderr. */
export function warn(message: string): void {
  process.stderr.write(`acca: ${printable(message)}\n`);
}

/** Breaks untrusted text between words. A word longer than the line, such as a path, stays whole. */
export function wrap(text: string, indent = '', width: number = WIDTH): string[] {
  const lines: string[] = [];
  for (const word of oneLine(text).split(' ')) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + 1 + word.length <= width) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(indent + word);
  }
  return lines;
}

/** A folder as a person would write it, cut at the front to fit. */
export function shortPath(path: string, width: number): string {
  const home = homedir();
  const shown = oneLine(`${path}${sep}`.startsWith(`${home}${sep}`) ? `~${path.slice(home.length)}` : path);
  return shown.length <= width ? shown : `…${shown.slice(1 - Math.max(width, 2))}`;
}
