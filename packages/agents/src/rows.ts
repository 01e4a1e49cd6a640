/** Rows of a screen as one line. */
export function joined(rows: string[]): string {
  return rows.join(' ').replace(/\s+/g, ' ').trim();
}

/** The rows from `start` up to the next blank one. */
export function paragraphAt(rows: string[], start: number): string[] {
  const end = rows.indexOf('', start);
  return rows.slice(start, end < 0 ? undefined : end);
}

/** The rows up to the last that holds anything. */
export function withoutBlankEnd(rows: string[]): string[] {
  return rows.slice(0, rows.findLastIndex(Boolean) + 1);
}
