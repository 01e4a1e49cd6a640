import { AccaError } from '@acca/protocol/errors';
import { OPTIONAL_COLUMNS } from '@acca/protocol/team';
import { CsvError, type Options, parse } from 'csv-parse/sync';
import { unguardCell } from './formula-guard';
import {
  cleanCell,
  columnName,
  type NewReference,
  quoted,
  type ReferenceCells,
  refusalAt,
  toReference,
} from './reference';
import { STATUS_COLUMNS } from './sheet-writer';

export const MAX_SHEET_BYTES = 16 * 1024 * 1024;
const MAX_ROWS = 100_000;
const MAX_COLUMNS = 100;
const HEADER_WITHIN_ROWS = 20;
const SEPARATORS = [',', ';', '\t', '|'];
const OPEN_QUOTE = 'A quoted cell does not end properly. Close it, and double each " in it';
const DIALECT: Options = {
  bom: true,
  raw: true,
  record_delimiter: ['\r\n', '\n', '\r'],
  ltrim: true,
  rtrim: true,
  relax_quotes: true,
  relax_column_count: true,
};

/** The headings that each column goes by. If a sheet has several of them, the first counts and the rest are kept. */
const HEADINGS: [keyof ReferenceCells, string[]][] = [
  ['key', ['reference_id', 'referenceid', 'key', 'id']],
  ['title', ['title']],
  ['source', ['source', 'url']],
  ...OPTIONAL_COLUMNS.map((column): [typeof column, string[]] => [column, [column]]),
];
const REQUIRED = HEADINGS.slice(0, 3);

interface Row {
  line: number;
  cells: string[];
}

/** The references in a CSV file. One bad row refuses it all, by its line. */
export function readSheet(bytes: Buffer): NewReference[] {
  const { separator, header } = findHeader(bytes);
  const rows = rowsOf(bytes, { delimiter: separator, to: MAX_ROWS + HEADER_WITHIN_ROWS + 1 });
  const body = rows.filter(({ line }) => line > header.line);
  if (body.length > MAX_ROWS) throw new AccaError(`The sheet has more than ${MAX_ROWS} rows. Split it.`);
  const read = rowReader(header);
  for (const row of [header, ...body]) refuseUndecoded(row);
  // Sheets that were joined repeat their header.
  return body.filter(({ cells }) => cells.some((cell, index) => cell !== header.cells[index])).map(read);
}

/** The separator is the one under which a row has the required headings. Title rows above it are passed over. */
function findHeader(bytes: Buffer): { separator: string; header: Row } {
  const candidates = SEPARATORS.flatMap((separator) =>
    rowsOf(bytes, { delimiter: separator, to: HEADER_WITHIN_ROWS, skip_records_with_error: true }).map((header) => {
      const names = header.cells.map(columnName);
      const missing = REQUIRED.filter(([, headings]) => !headings.some((heading) => names.includes(heading)));
      return { separator, header, missing: missing.map(([, headings]) => headings[0]) };
    }),
  );
  const [best] = candidates.toSorted((one, other) => one.missing.length - other.missing.length);
  if (best?.missing.length === 0) return best;
  const needed = 'A sheet needs the headings reference_id (or key, id), title and source (or url)';
  if (!best || best.missing.length === REQUIRED.length) {
    throw new AccaError(`The file has no header row. ${needed}, and is saved as CSV.`);
  }
  throw refusalAt(best.header.line, `The header has no ${best.missing.join(' or ')} column. ${needed}`);
}

function rowReader(header: Row): (row: Row) => NewReference {
  const headings = header.cells.map((cell, index) => cell || `column ${index + 1}`);
  const names = headings.map(columnName);
  if (header.cells.findLastIndex(Boolean) >= MAX_COLUMNS) {
    throw refusalAt(header.line, `There are more than ${MAX_COLUMNS} columns. Remove some`);
  }
  const twice = header.cells.find((cell, index) => cell !== '' && names.indexOf(columnName(cell)) !== index);
  if (twice) throw refusalAt(header.line, `Two columns are called ${quoted(twice)}. Rename one`);
  const known = HEADINGS.map(([field, aliases]) => {
    return { field, index: names.indexOf(aliases.find((alias) => names.includes(alias)) ?? '') };
  });
  const width = header.cells.findLastIndex(Boolean) + 1;
  const others = headings
    .slice(0, width)
    .map((heading, index) => ({ heading, index }))
    .filter(({ heading, index }) => {
      return !known.some((column) => column.index === index) && !STATUS_COLUMNS.includes(columnName(heading));
    });
  return ({ line, cells }) => {
    if (cells.slice(width).some(Boolean)) {
      throw refusalAt(line, 'It has more cells than the header. Put quotes around a cell that holds the separator');
    }
    const values = Object.fromEntries(known.map(({ field, index }) => [field, cells[index]]));
    return toReference(
      values,
      others.map(({ heading, index }) => [heading, cells[index] ?? '']),
      line,
    );
  };
}

function rowsOf(bytes: Buffer, options: Options): Row[] {
  const rows: Row[] = [];
  // The parser counts a CRLF inside a cell as two lines, so lines are counted here.
  let line = 1;
  const keep = ({ record, raw }: { record: string[]; raw: string }): [] | null => {
    const multiline = record.filter((cell) => /[\r\n]/.test(cell));
    // Stray quotes are tolerated within a line. Across lines, one that was left open has swallowed other rows.
    const isWhole = multiline.every((cell) => raw.includes(`"${cell.replaceAll('"', '""')}"`));
    if (!isWhole && !options.skip_records_with_error) throw refusalAt(line, OPEN_QUOTE);
    const row = { line, cells: record.map((cell) => unguardCell(cleanCell(cell))) };
    line += 1 + (multiline.join(' ').match(/\r\n?|\n/g)?.length ?? 0);
    if (!row.cells.some(Boolean)) return null;
    rows.push(row);
    return [];
  };
  try {
    parse(bytes, { ...DIALECT, ...options, on_record: keep as unknown as Options['on_record'] });
  } catch (error) {
    throw error instanceof CsvError ? refusalAt(line, OPEN_QUOTE) : error;
  }
  return rows;
}

function refuseUndecoded({ line, cells }: Row): void {
  if (cells.some((cell) => cell.includes('\ufffd') || cell.includes('\0'))) {
    throw refusalAt(line, 'The text is not UTF-8. Save the sheet as "CSV UTF-8"');
  }
}
