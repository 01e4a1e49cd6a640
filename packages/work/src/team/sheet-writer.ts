import { OPTIONAL_COLUMNS, type ReferenceDetails, type ReferenceStatus } from '@acca/protocol/team';
import { stringify } from 'csv-stringify/sync';
import { guardCell } from './formula-guard';
import { cellsOf, columnName } from './reference';

/** Written for the reader's sake. An import passes over them, since a new row is only a candidate. */
export const STATUS_COLUMNS = ['acca_status', 'acca_why'];

export interface SheetRow {
  key: string;
  details: ReferenceDetails;
  status: ReferenceStatus;
  why: string | null;
}

export function writeSheet(rows: SheetRow[]): string {
  const others = new Map(rows.flatMap(({ details }) => details.extra ?? []).map(([name]) => [columnName(name), name]));
  const headings = ['title', 'source', ...OPTIONAL_COLUMNS, ...others.values()];
  const names = headings.map(columnName);
  const table = rows.map(({ key, details, status, why }) => {
    const cells = cellsOf(details);
    return [key, ...names.map((name) => cells.get(name) ?? ''), status, why ?? ''];
  });
  const guarded = [['reference_id', ...headings, ...STATUS_COLUMNS], ...table].map((cells) => cells.map(guardCell));
  // A spreadsheet that splits at semicolons or tabs must not find a formula in the middle of a cell.
  const text = stringify(guarded, { quoted_match: /[;\t\n]/, record_delimiter: 'windows' });
  // Excel reads a file without the mark in the system's code page.
  return /\P{ASCII}/u.test(text) ? `\ufeff${text}` : text;
}
