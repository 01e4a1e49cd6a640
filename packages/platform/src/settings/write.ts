import { AccaError } from '@acca/protocol/errors';
import { parse, stringify } from 'smol-toml';
import { joinLines, readTextFile, replaceFile, splitLines } from '../text-file';
import { parseSettings, settingsPath, valueAt } from './document';
import type { Setting } from './section';
import { keyOf, pathOf, startsWith, statementsOf } from './statements';

export type WrittenValue = NonNullable<Setting['default']>;

/** Sets one key of config.toml, such as `resume.text`, or removes it for null. Comments and layout are kept. */
export function writeSetting(key: string, value: WrittenValue | null): void {
  replaceFile(settingsPath(), withSetting(readTextFile(settingsPath()), pathOf(key), value));
}

export function withSetting(text: string, path: string[], value: WrittenValue | null): string {
  parseSettings(text);
  const lines = splitLines(text);
  const edited = joinLines(value === null ? without(lines, path) : withValue(lines, path, value), text);
  if (holds(edited, path, value)) return edited;
  throw new AccaError(`${keyOf(path)} is inside a table written with { }. Change it in ${settingsPath()} by hand.`);
}

export function literalOf(value: unknown): string {
  return stringify({ value }).replace('value = ', '').trim();
}

function without(lines: string[], path: string[]): string[] {
  const gone = statementsOf(lines).filter((statement) => startsWith(statement.path, path));
  return gone.reduceRight((rest, { start, end }) => rest.toSpliced(start, end - start), lines);
}

function withValue(lines: string[], path: string[], value: WrittenValue): string[] {
  const statements = statementsOf(lines);
  const parent = path.slice(0, -1);
  const assignment = (table: string[]): string => `${keyOf(path.slice(table.length))} = ${literalOf(value)}`;
  const present = statements.find((statement) => !statement.isHeader && keyOf(statement.path) === keyOf(path));
  if (present) {
    const indent = /^\s*/.exec(lines[present.start] ?? '')?.[0];
    const comment = present.comment && ` ${present.comment}`;
    return lines.toSpliced(present.start, present.end - present.start, indent + assignment(present.table) + comment);
  }
  const sibling = statements.findLast(({ table, path: at }) => startsWith(parent, table) && startsWith(at, parent));
  if (sibling) return lines.toSpliced(sibling.end, 0, assignment(sibling.table));
  return [...lines, ...(lines.at(-1)?.trim() ? [''] : []), `[${keyOf(parent)}]`, assignment(parent)];
}

function holds(text: string, path: string[], value: WrittenValue | null): boolean {
  try {
    return JSON.stringify(valueAt(parse(text), path) ?? null) === JSON.stringify(value);
  } catch {
    return false;
  }
}
