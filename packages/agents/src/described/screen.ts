import type { PromptState, Screen } from '../adapter';
import { withoutBlankEnd } from '../rows';
import type { Description } from './description';

/** A row that ends this near the edge has wrapped, even if at a word. */
const WRAP_SLACK = 16;

/** A limit message is looked for in so many rows above the prompt, and a sign of work in so many at the bottom. */
const LAST_ROWS = 6;

interface PromptRows {
  first: number;
  last: number;
  markLength: number;
}

export function readPrompt(description: Description, screen: Screen): PromptState {
  const bottom = screen.lines.filter(Boolean).slice(-LAST_ROWS);
  if (bottom.some((line) => description.busy?.exec(line))) return { kind: 'busy' };
  const rows = findPrompt(description, screen) ?? (description.prompt && overflowingInput(screen));
  if (!rows) return { kind: 'unrecognised' };
  const typed = Array.from({ length: rows.last - rows.first + 1 }, (_, row) => screen.typedText(rows.first + row));
  return { kind: 'prompt', draft: typed.join('\n').slice(rows.markLength).trim(), armed: false, canStash: false };
}

/** The shortest end of the last output that reads as a stop. The echo of a prompt is no output. */
export function readStop(description: Description, screen: Screen, stops: (text: string) => boolean): string | null {
  const end = findPrompt(description, screen)?.first ?? 0;
  const echo = screen.lines.findLastIndex((_, row) => row < end && markLengthAt(description, screen, row) !== null);
  let start = echo + 1;
  while (echo >= 0 && start < end && wraps(screen, start - 1)) start++;
  const output = screen.lines
    .slice(start, end)
    .filter((line) => line && !description.footer?.exec(line))
    .slice(-LAST_ROWS);
  return output.map((_, count) => output.slice(-count - 1).join('\n')).find(stops) ?? null;
}

/** The input ends where the cursor is or, in a program that draws a footer, above that. */
function findPrompt(description: Description, screen: Screen): PromptRows | null {
  const { footer } = description;
  const lines = withoutBlankEnd(screen.lines);
  const last = footer ? lines.findLastIndex((line) => line && !footer.exec(line)) : screen.cursorRow;
  if (!lines[last] || (footer ? last === lines.length - 1 : last !== lines.length - 1)) return null;
  for (let first = last; first >= 0; first--) {
    const markLength = markLengthAt(description, screen, first);
    if (markLength !== null) return { first, last, markLength };
    if (!wraps(screen, first - 1)) break;
  }
  return null;
}

/** A line that is longer than the screen has scrolled its prompt away, and fills each row to the edge. */
function overflowingInput({ lines, columns, cursorRow }: Screen): PromptRows | null {
  const isOneLine = lines.slice(0, -1).every((line) => line.length >= columns - 1);
  return cursorRow > 0 && cursorRow === lines.length - 1 && isOneLine
    ? { first: 0, last: cursorRow, markLength: 0 }
    : null;
}

/** A row has lost its trailing blank, which a prompt's pattern may well end in. */
function markLengthAt({ prompt }: Description, { lines }: Screen, row: number): number | null {
  const match = prompt?.exec(`${lines[row]} `);
  return match && lines[row]?.slice(0, match.index).trim() === '' ? match.index + match[0].length : null;
}

function wraps({ lines, columns }: Screen, row: number): boolean {
  return (lines[row]?.length ?? 0) > columns - WRAP_SLACK;
}
