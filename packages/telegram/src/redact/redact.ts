import { findSecrets } from './find';

export const REDACTED = '[redacted]';

/** No screen is narrower, so a shorter line was ended and not wrapped. */
const MIN_WRAP_COLUMN = 20;

/** What a terminal program draws beside a wrapped line: indentation, borders, quote marks and the signs of a diff. */
const LEFT_MARGIN = /^(?:[\s│┃║▌▎⎿]|[|>+-](?=\s))*/;
const RIGHT_MARGIN = /[\s│┃║|\\]/;

interface Row {
  line: string;
  start: number;
  end: number;
  hidden: Uint8Array;
}

/** Replaces what looks like a secret, line for line. A secret may run over several lines. */
export function redact(lines: string[]): string[] {
  const rows = lines.map(rowOf);
  hideSecrets(rows, () => '\n');
  hideSecrets(rows, (row, next) => (mayWrap(row, next) ? '' : '\n'));
  return rows.map(({ line, hidden }) =>
    line
      .split('')
      .map((character, column) => (!hidden[column] ? character : hidden[column - 1] ? '' : REDACTED))
      .join(''),
  );
}

function rowOf(line: string): Row {
  const start = LEFT_MARGIN.exec(line)?.[0].length ?? 0;
  let end = line.length;
  while (end > start && RIGHT_MARGIN.test(line.charAt(end - 1))) end--;
  return { line, start, end, hidden: new Uint8Array(line.length) };
}

/** A line that was wrapped is about as long as the one that continues it, or longer. */
function mayWrap(row: Row, next: Row): boolean {
  return row.end > row.start && row.end >= MIN_WRAP_COLUMN && row.end >= next.end * 0.7;
}

/** Joins the rows without their margins, looks for secrets in the whole, and marks them in the rows. */
function hideSecrets(rows: Row[], joint: (row: Row, next: Row) => string): void {
  let text = '';
  const offsets = rows.map((row, index) => {
    const offset = text.length;
    const next = rows[index + 1];
    text += row.line.slice(row.start, row.end) + (next ? joint(row, next) : '');
    return offset;
  });
  const starts = new Set(offsets);
  const hidden = new Uint8Array(text.length);
  for (const [from, to] of findSecrets(text, (index) => starts.has(index))) hidden.fill(1, from, to);
  for (const [index, row] of rows.entries()) {
    const shift = (offsets[index] ?? 0) - row.start;
    for (let column = row.start; column < row.end; column++) row.hidden[column] ||= hidden[column + shift] ?? 0;
  }
}
