import type { PromptState, Screen } from '../adapter';
import type { Ending } from '../departure';
import { UUID } from '../identity';
import { joined, paragraphAt, withoutBlankEnd } from '../rows';

const RULE = /^─{3,}$/;
const INPUT_MARK = /^>(?: |$)/;
const CHOICE = /^> \d+\. /;
const PERMISSION =
  /Requesting permission for|Do you want to proceed\?|Run this command\?|Allow [\w ]{1,30}\?|tab Amend/i;
const QUESTION = /↑\/↓|Do you trust|enter (?:to )?(?:select|confirm)|\(y\/n\)/i;
const RESUME_LINE = new RegExp(`agy--conversation=?(${UUID.source})`, 'i');

/** The model's words are indented, so the mark in the first column is the CLI's own. */
const ERROR_MARK = /^(?:⚠|API error\b)/;
const ERROR_DETAIL = /^ *(?:Error ID:|Resets in|Refreshes in)/i;

interface InputBox {
  top: number;
  first: number;
  end: number;
  footer: string;
}

export function readPrompt(screen: Screen): PromptState {
  const lines = withoutBlankEnd(screen.lines);
  const box = findInputBox(lines);
  const foot = box ? box.footer : joined(lines.slice(-15));
  if (PERMISSION.test(foot)) return { kind: 'permission' };
  if (QUESTION.test(foot)) return { kind: 'dialog' };
  if (/esc to cancel/i.test(box ? box.footer : joined(lines.slice(-2)))) return { kind: 'busy' };
  if (!box) return { kind: 'unrecognised' };
  const rows = lines.slice(box.first, box.end).map((_, row) => screen.typedText(box.first + row));
  const draft = rows.join('\n').slice(2).trim();
  // The hint gives way to a draft. An empty box without it is some state that is not known.
  if (draft === '' && !/\? for shortcuts/.test(box.footer)) return { kind: 'unrecognised' };
  return { kind: 'prompt', draft, armed: false, canStash: false };
}

export function readStop({ lines }: Screen): string | null {
  const history = historyOf(lines);
  const start = history.findLastIndex((line) => ERROR_MARK.test(line));
  if (start < 0) return null;
  const message = paragraphAt(history, start);
  const after = history.slice(start + message.length).filter(Boolean);
  const goesOn =
    message.some((line) => /^[>●]/.test(line)) || after.some((line) => !ERROR_DETAIL.test(line) && !RULE.test(line));
  return goesOn ? null : [...message, ...after].filter((line) => !RULE.test(line)).join('\n');
}

/** Its own commands are echoed under a stop and leave the conversation as it is, so what follows a stop tells nothing. */
export function endingOf(screen: Screen): Ending {
  const history = historyOf(screen.lines);
  const lastPrompt = history.findLast((line) => /^> [^/]/.test(line));
  if (readStop(screen) !== null) return { kind: 'stop', lastPrompt };
  const isFresh =
    history.some((line) => /Antigravity CLI/.test(line)) && !history.some((line) => ERROR_MARK.test(line));
  return { kind: isFresh ? 'empty' : 'unknown', lastPrompt };
}

/** The model that the footer names. */
export function modelOn({ lines }: Screen): string {
  return /\b(?:Gemini|Claude|GPT)\b/i.exec(findInputBox(withoutBlankEnd(lines))?.footer ?? '')?.[0] ?? '';
}

/** The conversation in the command that the CLI prints last as it exits. */
export function conversationOn({ lines }: Screen): string | undefined {
  const last = lines
    .slice(lines.findLastIndex((line) => RULE.test(line) || INPUT_MARK.test(line)) + 1)
    .filter(Boolean)
    .slice(-3);
  return RESUME_LINE.exec(last.join('').replaceAll(' ', ''))?.[1];
}

/** A mark, its wrapped text, and at most three rows of footer, usually with a rule above and below the text. */
function findInputBox(lines: string[]): InputBox | null {
  const first = lines.findLastIndex((line) => INPUT_MARK.test(line));
  if (first < 0) return null;
  const isFramed = RULE.test(lines[first - 1] ?? '');
  const end = lines.findIndex(
    (line, row) => row > first && (RULE.test(line) || /\? for shortcuts|esc to cancel/.test(line)),
  );
  const isClosed = isFramed && RULE.test(lines[end] ?? '');
  if (end < 0 || lines.length - end > 4 || (CHOICE.test(lines[first] ?? '') && !isClosed)) return null;
  // An earlier prompt has the same mark, but the CLI's own output follows it.
  if (lines.slice(first + 1, end).some((line) => /^[⚠●]/.test(line))) return null;
  return { top: isFramed ? first - 1 : first, first, end, footer: joined(lines.slice(end)) };
}

function historyOf(lines: string[]): string[] {
  return withoutBlankEnd(lines.slice(0, findInputBox(withoutBlankEnd(lines))?.top));
}
