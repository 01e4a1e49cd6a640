import { AccaError } from '@acca/protocol/errors';
import { OPTIONAL_COLUMNS, type ReferenceDetails } from '@acca/protocol/team';
import { oneLine } from '@acca/protocol/text';

export const MAX_KEY_LENGTH = 200;

export interface NewReference {
  key: string;
  details: ReferenceDetails;
  /** Its line in the sheet that it came from. */
  line?: number;
}

export type ReferenceCells = Partial<Record<'key' | 'title' | 'source' | (typeof OPTIONAL_COLUMNS)[number], string>>;

/** The one form in which a value is kept, however it was typed or saved. */
export function cleanCell(text: string): string {
  return text.replace(/\r\n?/g, '\n').trim().normalize();
}

export function toReference(cells: ReferenceCells, extra: [string, string][] = [], line?: number): NewReference {
  const [key = '', title = '', source = ''] = [cells.key, cells.title, cells.source].map((cell) =>
    cleanCell(cell ?? ''),
  );
  const empty = Object.entries({ reference_id: key, title, source }).find(([, value]) => value === '');
  if (empty) throw refusalAt(line, `The ${empty[0]} is empty. Fill it in`);
  if (key.length > MAX_KEY_LENGTH || /[\n\t]/.test(key)) {
    throw refusalAt(line, `A reference_id is one line of at most ${MAX_KEY_LENGTH} characters. Shorten it`);
  }
  const optional = OPTIONAL_COLUMNS.map((column) => [column, cleanCell(cells[column] ?? '')]).filter(hasValue);
  const others = extra.map(([heading, value]) => [heading, cleanCell(value)]).filter(hasValue);
  const details = { title, source, ...Object.fromEntries(optional), ...(others.length > 0 && { extra: others }) };
  return { key, details, line };
}

/** The first column in which two references differ, or null. The order and case of headings do not count. */
export function differingColumn(one: ReferenceDetails, other: ReferenceDetails): string | null {
  const [ours, theirs] = [cellsOf(one), cellsOf(other)];
  return [...ours.keys(), ...theirs.keys()].find((column) => ours.get(column) !== theirs.get(column)) ?? null;
}

export function cellsOf({ extra = [], ...known }: ReferenceDetails): Map<string, string> {
  return new Map([...Object.entries(known), ...extra].map(([heading, value]) => [columnName(heading), value]));
}

/** `Reference ID`, `reference-id` and `reference_id` are one column. */
export function columnName(heading: string): string {
  return heading.toLowerCase().replace(/[\s_-]+/g, '_');
}

export function refusalAt(line: number | undefined, sentence: string): AccaError {
  return new AccaError(line === undefined ? `${sentence}.` : `Line ${line}: ${sentence}. Nothing was imported.`);
}

export function quoted(text: string): string {
  return `"${oneLine(text).slice(0, 60)}"`;
}

function hasValue([, value]: string[]): boolean {
  return value !== '';
}
