import type { PromptState, Screen } from '../adapter';
import type { Ending } from '../departure';
import { joined, paragraphAt, withoutBlankEnd } from '../rows';

// All that the model or a tool prints is indented past its first row, so a mark in the first column is Codex's own.
const RULE = /^─{3,}$/;
const INPUT_MARK = /^›(?: |$)/;
const CHOICE = /^› \d+\. /;
const STATUS = /^\S.*\(\d[\dhms ]* • esc to/i;
const HEADER = /^\s*>_ OpenAI Codex/;

/** The panel of `/status`, and what Codex asks by itself at a limit or a resume. Esc keeps all as it is. */
const HARMLESS_MENU =
  /Approaching rate limits .*esc (?:to go )?back$|Request increase\? .*esc back$|Working directory · resume .*esc use session|>_ Session status .*esc close$/i;
const PERMISSION = /Would you like to (?:run|make|grant|allow)|Do you want to (?:approve|allow)|Yes, proceed/i;
const KEY_HINT =
  /\b(?:enter|esc)(?:\/\w+)? (?:to )?(?:select|confirm|continue|insert|back|close|cancel|skip|dismiss)\b/i;

interface Composer {
  /** The row of its mark, and the row after its text. */
  first: number;
  end: number;
}

export function readPrompt(screen: Screen): PromptState {
  const lines = withoutBlankEnd(screen.lines);
  const composer = findComposer(lines);
  if (!composer) return readPanel(lines);
  const above = historyOf(lines, composer);
  if (above.some((line) => STATUS.test(line))) return { kind: 'busy' };
  const lastRow = above.findLast(Boolean) ?? '';
  if (/esc to dismiss/i.test(joined(above.slice(-3)))) return { kind: 'menu' };
  // A list of completions, or a search of the history, takes the Enter for itself.
  const footer = joined(lines.slice(composer.end));
  if ((lastRow.includes(' · ') && KEY_HINT.test(lastRow)) || /reverse-i-search/.test(footer)) return { kind: 'dialog' };
  const rows = lines.slice(composer.first, composer.end).map((_, row) => screen.typedText(composer.first + row));
  return { kind: 'prompt', draft: rows.join('\n').slice(2).trim(), armed: false, canStash: false };
}

export function readStop({ lines }: Screen): string | null {
  const history = historyOf(lines, findComposer(withoutBlankEnd(lines)));
  const last = history.findLastIndex((line) => /^[■•›] /.test(line) && !CHOICE.test(line));
  return history[last]?.startsWith('■') ? paragraphAt(history, last).join('\n') : null;
}

export function endingOf({ lines }: Screen): Ending {
  const history = historyOf(lines, findComposer(withoutBlankEnd(lines)));
  // A notice, such as for a change of model, has the mark of a reply. So only what follows the last prompt is judged.
  const last = history.findLast((line) => /^[■›] /.test(line));
  const lastPrompt = history.findLast((line) => line.startsWith('› '));
  if (last) return { kind: last.startsWith('■') ? 'stop' : 'other', lastPrompt };
  return { kind: history.some((line) => HEADER.test(line)) ? 'empty' : 'unknown' };
}

/** The composer lies between two rules, or on a shaded band where the terminal has told Codex its colours. */
function findComposer(lines: string[]): Composer | null {
  const first = lines.findLastIndex((line) => INPUT_MARK.test(line));
  const below = lines.slice(first + 1);
  if (first < 0 || !below.every((line) => line === '' || line.startsWith('  ') || RULE.test(line))) return null;
  const rule = below.findIndex((line) => RULE.test(line));
  if (rule >= 0) return RULE.test(lines[first - 1] ?? '') ? { first, end: first + 1 + rule } : null;
  const gap = below.lastIndexOf('');
  const footer = joined(below.slice(gap));
  const isFooter =
    gap >= 0 && / · |for shortcuts|context left/.test(footer) && !/\b(?:enter|esc|retry)\b/i.test(footer);
  return isFooter && !CHOICE.test(lines[first] ?? '') ? { first, end: first + 1 + gap } : null;
}

function historyOf(lines: string[], composer: Composer | null): string[] {
  return withoutBlankEnd(composer ? lines.slice(0, Math.max(0, composer.first - 1)) : lines);
}

function readPanel(lines: string[]): PromptState {
  const lastEntry = lines.findLastIndex((line) => /^[■•›] /.test(line) && !CHOICE.test(line));
  const panel = joined(lines.slice(lastEntry + 1));
  if (PERMISSION.test(panel)) return { kind: 'permission' };
  if (HARMLESS_MENU.test(panel)) return { kind: 'menu' };
  return KEY_HINT.test(panel.slice(-120)) || /open in another app/.test(panel)
    ? { kind: 'dialog' }
    : { kind: 'unrecognised' };
}
