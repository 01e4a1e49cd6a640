/** The ways in which a terminal or an agent fits a line into so many columns. */
export const WRAPPINGS: Record<string, (line: string, width: number) => string[]> = {
  'at words': (line, width) => fill(line.split(' '), width),
  'at words, cutting long ones': (line, width) =>
    fill(
      line.split(' ').flatMap((word) => cut(word, width)),
      width,
    ),
  'at the edge': (line, width) => cut(line, width).map((row) => row.trimEnd()),
};

function cut(text: string, width: number): string[] {
  return text.match(new RegExp(`.{1,${width}}`, 'gu')) ?? [''];
}

function fill(words: string[], width: number): string[] {
  const rows = words.slice(0, 1);
  for (const word of words.slice(1)) {
    const longer = `${rows.at(-1)} ${word}`;
    if ([...longer].length <= width) rows[rows.length - 1] = longer;
    else rows.push(word);
  }
  return rows;
}
