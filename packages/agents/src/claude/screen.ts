import type { PromptState, Screen } from '../adapter';

// All that the model or a tool prints is indented, so a mark in the first column is Claude Code's own.
const BOX_RULE = /^─{3}.*─$/;
const PANEL_RULE = /^[─▔]{3}/;
const INPUT_MARK = /^[❯>](?:[\u00a0 ]|$)/;
const SPINNER = /^[·✢✳✶✻✽*] \S[^·]*(?:…|· retrying in)/;
const BUSY_TITLE = /^[◐◑◒◓⠂⠐]/;
const DIALOG_HINT = /\b(?:enter to (?:confirm|select|continue)|esc to (?:cancel|exit|close|go back))\b/i;

const SCROLLED_LOOKALIKE = /^\s+❯ |for shell mode|enter to (?:confirm|select)/i;

const ESCAPE = '\x1b';
export const STASH_KEY = '\x13';

interface InputBox {
  top: number;
  bottom: number;
}

export function readPrompt(screen: Screen): PromptState {
  const box = findInputBox(screen.lines);
  if (!box) return readPanel(screen.lines);
  const footer = joined(screen.lines.slice(box.bottom + 1));
  if (
    /esc to interrupt/i.test(footer) ||
    BUSY_TITLE.test(screen.title) ||
    SPINNER.test(lastMarkedLine(screen.lines, box.top))
  ) {
    return { kind: 'busy' };
  }
  const rows = Array.from({ length: box.bottom - box.top - 1 }, (_, row) => screen.typedText(box.top + 1 + row));
  const draft = rows.join('\n').slice(2).trim();
  // With the keyboard in a list under the box, Enter would choose a row.
  if (screen.lines.slice(box.bottom + 1).some((line) => /^\s*❯ /.test(line))) return { kind: 'unrecognised' };
  const nearBox = joined(screen.lines.slice(Math.max(0, box.top - 2), box.top)) + footer;
  return {
    kind: 'prompt',
    draft,
    armed: /continuing (?:automatically|shortly).{0,60}esc to cancel/i.test(footer),
    hasBackgroundWork: /Waiting for \d+ background/.test(lastMarkedLine(screen.lines, box.top)),
    canStash: !/\bstashed\b/i.test(nearBox),
  };
}

export function disarmKeys(screen: Screen): string[] | null {
  const state = readPrompt(screen);
  if (state.kind !== 'prompt' || !state.armed) return null;
  // On a draft, Esc only offers to clear it.
  return state.draft === '' ? [ESCAPE] : state.canStash ? [STASH_KEY, ESCAPE, STASH_KEY] : null;
}

/** Judged by what follows a message, not by its distance from the bottom: only notices and lists may come after. */
export function readStop({ lines }: Screen): string | null {
  const end = findInputBox(lines)?.top ?? lines.findLastIndex((line) => PANEL_RULE.test(line));
  const history = lines.slice(0, Math.max(0, end));
  const anchor = history.findLastIndex((line) => /^[❯>●⏺] /.test(line));
  if (anchor < 0) return null;
  const blocks = blocksOf(history.slice(anchor));
  const [head = '', ...rest] = blocks;
  // A prompt that a hook refused draws no line of its own, so what stands above it is an earlier turn's.
  if (rest.some((block) => /^∷ UserPromptSubmit operation blocked/.test(block))) return null;
  if (/^[●⏺] API Error/.test(head)) return head;
  // The first result under a tool call is the tool's own output, and all results under a slash command are its own.
  if (/^[❯>] [/!]/.test(head)) return null;
  const candidates = /^[●⏺] [\w:. -]+\(/.test(head) ? rest.slice(1) : rest;
  const last = candidates.findLast(
    (block) => /^(?: {2}⎿|∷ (?:API Error|Please run))/.test(block) && !/^ {2}⎿\s+[☐☒◻◼✔]/.test(block),
  );
  const message = last?.replace(/^\s*[⎿∷]\s+/, '') ?? '';
  return /^(?:You['’](?:ve|re)|API Error|Please run|Credit balance|Prompt is|[\w -]{1,30} limit reached)/.test(message)
    ? message
    : null;
}

function findInputBox(lines: string[]): InputBox | null {
  const bottom = lines.findLastIndex((line) => PANEL_RULE.test(line));
  const top = lines.findLastIndex((line, row) => row < bottom && PANEL_RULE.test(line));
  const framed = BOX_RULE.test(lines[top] ?? '') && BOX_RULE.test(lines[bottom] ?? '');
  // A long draft scrolls the mark out of the box.
  const isScrolled =
    /↑ \d+ more/.test(lines[top] ?? '') && !lines.slice(top).some((line) => SCROLLED_LOOKALIKE.test(line));
  if (!framed || !(isScrolled || INPUT_MARK.test(lines[top + 1] ?? ''))) return null;
  const isIndented = (line: string): boolean => line === '' || line.startsWith('  ');
  return [...lines.slice(top + 2, bottom), ...lines.slice(bottom + 1)].every(isIndented) ? { top, bottom } : null;
}

function readPanel(lines: string[]): PromptState {
  const rule = lines.findLastIndex((line) => PANEL_RULE.test(line));
  const panel = joined(lines.slice(rule + 1));
  if (
    /Do you want to (?:proceed|make this edit|create|allow|overwrite)|Would you like to proceed|tab to amend/i.test(
      panel,
    )
  ) {
    return { kind: 'permission' };
  }
  if (/^What do you want to do\? .*Stop and wait for limit to reset.*esc to cancel/i.test(panel))
    return { kind: 'menu' };
  // Only the tabs that show information: on the Config tab, Esc would discard what a person has changed.
  if (/^Settings Status Config Usage\b.*esc to close$/i.test(panel) && !/Search settings/i.test(panel))
    return { kind: 'menu' };
  if (/^Showing detailed transcript · ctrl\+o to toggle/.test(panel)) return { kind: 'menu' };
  if (/! for shell mode/.test(panel)) return { kind: 'unrecognised' };
  return DIALOG_HINT.test(panel.slice(-120)) ? { kind: 'dialog' } : { kind: 'unrecognised' };
}

function lastMarkedLine(lines: string[], before: number): string {
  return lines.findLast((line, row) => row < before && /^\S/.test(line)) ?? '';
}

/** Each marked line together with the lines that wrap from it. */
function blocksOf(lines: string[]): string[] {
  const blocks: string[] = [];
  let open = false;
  for (const line of lines) {
    if (/^(?:\S| {2}⎿)/.test(line)) open = blocks.push(line) > 0;
    else if (open && /^ {2,5}\S/.test(line)) blocks[blocks.length - 1] += `\n${line}`;
    else open = false;
  }
  return blocks;
}

function joined(lines: string[]): string {
  return lines.join(' ').replace(/\s+/g, ' ').trim();
}
