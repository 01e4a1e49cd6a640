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
  const isCut = (row: string): boolean => widthOf(row) === width;
  const endsInHyphen = (row: string): boolean => /\w-$/.test(row);
  const splitsLongWord = (row: string, next: string): boolean =>
    isCut(row) && widthOf(`${row.split(' ').at(-1)}${next.split(' ')[0]}`) > width;
  const joinedWhere = (isInWord: (row: string, next: string) => boolean): string =>
    flatten(rows.map((row, index) => (isInWord(row, rows[index + 1] ?? '') ? row : `${row} `)).join(''));
  const candidates = [
    joinedWhere(endsInHyphen),
    joinedWhere(isCut),
    joinedWhere((row, next) => endsInHyphen(row) || splitsLongWord(row, next)),
  ];
  return [...new Set(candidates)];
}

/** How much of a text some words account for. The unwrapping of which most is understood is the right one. */
export function weightOf(words: string | undefined): number {
  return words?.replaceAll(' ', '').length ?? 0;
}

function widthOf(row: string): number {
  return [...row].length;
}
