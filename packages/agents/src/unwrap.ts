import type { ResetTime } from './adapter';

/** No agent's message is longer, and the cap bounds the cost of every pattern. */
export const MAX_MESSAGE_CHARACTERS = 4000;

/** One line of plain spaces and apostrophes. */
export function flatten(text: string): string {
  return text.slice(0, MAX_MESSAGE_CHARACTERS).replace(/[‘’]/g, "'").replace(/\s+/g, ' ').trim();
}

/**
 * The single lines that a wrapped text can have come from. A break after a full row stands for a space if the text was
 * wrapped at words, for nothing if it was cut at the edge, and for nothing only inside an overlong word if both.
 */
export function unwrappings(text: string): string[] {
  const rows = text.slice(0, MAX_MESSAGE_CHARACTERS).split(/\r?\n/);
  const width = Math.max(...rows.map(widthOf));
  const isFull = (row: string): boolean => widthOf(row) === width;
  const endsInHyphen = (row: string): boolean => /\w-$/.test(row);
  const cutsLongWord = (row: string, next: string): boolean =>
    isFull(row) && widthOf(`${row.split(' ').at(-1)}${/^ *\S*/.exec(next)?.[0]}`) > width;
  const unindented = rows.map((row) => row.trimStart());
  const joinedWhere = (parts: string[], isInWord: (row: string, next: string) => boolean): string =>
    flatten(rows.map((row, index) => `${parts[index]}${isInWord(row, rows[index + 1] ?? '') ? '' : ' '}`).join(''));
  const candidates = [
    joinedWhere(unindented, endsInHyphen),
    joinedWhere(rows, isFull),
    joinedWhere(unindented, (row, next) => endsInHyphen(row) || cutsLongWord(row, next)),
  ];
  return [...new Set(candidates)];
}

/** Of the times read from several unwrappings, the one that accounts for most of the text. */
export function fullest(resets: (ResetTime | null)[]): ResetTime | null {
  const lettersOf = (reset: ResetTime | null): number => reset?.words.replaceAll(' ', '').length ?? 0;
  return resets.reduce((best, next) => (lettersOf(next) > lettersOf(best) ? next : best), null);
}

function widthOf(row: string): number {
  return [...row].length;
}
