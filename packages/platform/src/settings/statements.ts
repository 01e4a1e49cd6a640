import { parse } from 'smol-toml';
import { isTable, type Table } from './document';

/** A table's header or a key with its value. Lines count from 0, and `end` is the line after. */
export interface Statement {
  isHeader: boolean;
  /** The header that it stands under, or is. */
  table: string[];
  path: string[];
  start: number;
  end: number;
}

const KEY = /^\s*\[*((?:"(?:[^"\\]|\\.)*"|'[^']*'|[^"'=\]])+)/;
const OPENS_OR_CLOSES = /"""|'''|[\]}]\s*(#.*)?$/;

/** Says where things stand in a valid document, which the parser does not. */
export function statementsOf(lines: string[]): Statement[] {
  const statements: Statement[] = [];
  let table: string[] = [];
  for (let start = 0, end = 1; start < lines.length; start = end++) {
    const first = lines[start] ?? '';
    if (/^\s*(#|$)/.test(first)) continue;
    const isWhole = (): boolean =>
      (end === start + 1 || OPENS_OR_CLOSES.test(lines[end - 1] ?? '')) && parses(lines.slice(start, end));
    while (end < lines.length && !isWhole()) end++;
    const keys = keysOf(parse(`${KEY.exec(first)?.[1]} = 0`));
    const isHeader = first.trimStart().startsWith('[');
    if (isHeader) table = keys;
    statements.push({ isHeader, table, path: isHeader ? keys : [...table, ...keys], start, end });
  }
  return statements;
}

export function startsWith(path: string[], prefix: string[]): boolean {
  return prefix.every((key, index) => key === path[index]);
}

/** A path as it is written in TOML, and typed after `acca config get`. */
export function keyOf(path: string[]): string {
  return path.map((key) => (/^[\w-]+$/.test(key) ? key : JSON.stringify(key))).join('.');
}

export function pathOf(key: string): string[] {
  const assignment = `${key} = 0`;
  return key.includes('"') && parses([assignment]) ? keysOf(parse(assignment)) : key.split('.');
}

function keysOf(table: Table): string[] {
  const [[key, value] = ['', null]] = Object.entries(table);
  return isTable(value) ? [key, ...keysOf(value)] : [key];
}

export function parses(lines: string[]): boolean {
  try {
    parse(lines.join('\n'));
    return true;
  } catch {
    return false;
  }
}
