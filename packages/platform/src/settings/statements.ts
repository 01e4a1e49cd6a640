import { parse } from 'smol-toml';
import { isTable, type Table } from './document';

/** Lines count from 0, and `end` is the line after. */
interface Span {
  start: number;
  end: number;
  /** The one that ends its last line. */
  comment: string;
}

/** A table's header, or a key with its value. */
export interface Statement extends Span {
  isHeader: boolean;
  /** The header that it stands under, or is. */
  table: string[];
  path: string[];
}

const KEY = /^\s*\[*((?:"(?:[^"\\]|\\.)*"|'[^']*'|[^"'=\]])+)/;
/** The four kinds of string, a comment, a bracket or a line's end. */
const TOKEN = /"""(?:\\.|[^\\])*?"{3,5}|'''.*?'{3,5}|"(?:\\.|[^"\\])*"|'[^']*'|#[^\n]*|[[\]{}\n]/gs;

/** Says where things stand in a valid document, which the parser does not. */
export function statementsOf(lines: string[]): Statement[] {
  let table: string[] = [];
  return spansOf(lines).flatMap((span) => {
    const first = lines[span.start] ?? '';
    if (/^\s*(#|$)/.test(first)) return [];
    const keys = keysOf(parse(`${KEY.exec(first)?.[1]} = 0`));
    const isHeader = first.trimStart().startsWith('[');
    if (isHeader) table = keys;
    return [{ ...span, isHeader, table, path: isHeader ? keys : [...table, ...keys] }];
  });
}

/** A statement ends with the first line that ends outside every string and bracket. */
function spansOf(lines: string[]): Span[] {
  const spans: Span[] = [];
  let [end, depth, comment] = [0, 0, ''];
  for (const [token] of `${lines.join('\n')}\n`.matchAll(TOKEN)) {
    end += token.split('\n').length - 1;
    depth += Number(token === '[' || token === '{') - Number(token === ']' || token === '}');
    if (token === '\n' && depth === 0) spans.push({ start: spans.at(-1)?.end ?? 0, end, comment });
    comment = token.startsWith('#') ? token : '';
  }
  return spans;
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
  return key.includes('"') && parses(assignment) ? keysOf(parse(assignment)) : key.split('.');
}

function keysOf(table: Table): string[] {
  const [[key, value] = ['', null]] = Object.entries(table);
  return isTable(value) ? [key, ...keysOf(value)] : [key];
}

function parses(text: string): boolean {
  try {
    parse(text);
    return true;
  } catch {
    return false;
  }
}
