import type { PromptState, Screen } from '../adapter';
import type { Ending } from '../departure';
import { joined } from '../rows';

const BOX_FOOT = /^( *)╹▀+/;
const BUSY = /esc (?:again to )?interrupt|[⬝■]{3}|retrying in/;
const PLACEHOLDER = /^Ask anything(?:…|\.\.\.) "[^"]+"$/;

/** An error also shows for a few seconds at the top right, between two bars, over whatever lies there. */
const TOAST = /(?<=.{3})┃[^┃]*┃[^┃]*$/;

/** Dialogs float over the conversation and leave the input box in sight. Each has `esc` at the end of its title row. */
const DIALOG_TITLE = /\S {3,}esc(?: {2}|$)/;

/** The input box: a blank row, the text, a blank row, the agent and model, and a foot. A sidebar can lie right of it. */
interface InputBox {
  top: number;
  foot: number;
  left: number;
  right: number;
}

export function readPrompt({ lines }: Screen): PromptState {
  const box = findInputBox(lines);
  if (!box) return readPanel(lines);
  if (lines.some((line) => DIALOG_TITLE.test(line))) return { kind: 'dialog' };
  const footer = footerOf(lines, box);
  if (BUSY.test(footer)) return { kind: 'busy' };
  // There, Enter would run the text as a command.
  if (/exit shell mode/.test(footer)) return { kind: 'dialog' };
  const rows = lines.slice(box.top, box.foot - 1).map((line) => line.slice(box.left + 1, box.right).trim());
  const draft = rows.join('\n').trim();
  return { kind: 'prompt', draft: PLACEHOLDER.test(draft) ? '' : draft, armed: false, canStash: false };
}

export interface ShownMode {
  /** In lower case. */
  agent: string;
  isAuto: boolean;
}

/** The last row of the input box reads like `Plan auto · Model Provider`. A dialog can cover it. */
export function readMode({ lines }: Screen): ShownMode | null {
  const box = findInputBox(lines);
  if (!box || lines.some((line) => DIALOG_TITLE.test(line))) return null;
  const [, agent, auto] = /^ *┃ {2}(\S.*?)( auto)? · /.exec(lines[box.foot - 1] ?? '') ?? [];
  return agent ? { agent: agent.toLowerCase(), isAuto: auto !== undefined } : null;
}

/** The first Esc only asks for a second. */
export function disarmKeys({ lines }: Screen): string[] | null {
  const box = findInputBox(lines);
  const isWaiting = box && /retrying in/.test(footerOf(lines, box)) && !lines.some((line) => DIALOG_TITLE.test(line));
  return isWaiting ? ['\x1b', '\x1b'] : null;
}

/** An error is drawn like a prompt, as a barred block. It is the one that follows another with no summary between. */
export function readStop({ lines }: Screen): string | null {
  const blocks = blocksOf(lines);
  const [before, last, summary] = blocks.slice(-3);
  // The summary of a turn that ended well has its duration.
  const endsBadly = before && last?.startsWith('┃') && /^▣ [^·]+·[^·]+$/.test(summary ?? '');
  return endsBadly && last && !before.startsWith('▣') ? last.replaceAll('┃', '').trim() : null;
}

export function endingOf(screen: Screen): Ending {
  if (screen.lines.some((line) => /^ *┃ +Ask anything(?:…|\.\.\.) "/.test(line))) return { kind: 'empty' };
  if (readStop(screen) === null) return { kind: 'other' };
  const before = blocksOf(screen.lines).at(-3);
  return { kind: 'stop', lastPrompt: before?.startsWith('┃\n') ? before.replaceAll('┃', '') : undefined };
}

function findInputBox(lines: string[]): InputBox | null {
  const foot = lines.findLastIndex((line) => BOX_FOOT.test(line));
  const [edge = '', indent = ''] = BOX_FOOT.exec(lines[foot] ?? '') ?? [];
  const top = lines.findLastIndex((line, row) => row < foot && line[indent.length] !== '┃') + 1;
  return foot - top >= 4 ? { top, foot, left: indent.length, right: edge.length } : null;
}

function footerOf(lines: string[], box: InputBox): string {
  return joined(lines.slice(box.foot + 1, box.foot + 4));
}

function blocksOf(lines: string[]): string[] {
  const box = findInputBox(lines);
  const rows = lines.slice(0, box?.top ?? 0).map((line) => line.replace(TOAST, '').slice(0, box?.right).trim());
  return rows
    .join('\n')
    .split(/\n{2,}/)
    .map((block) => block.trim())
    .filter(Boolean);
}

function readPanel(lines: string[]): PromptState {
  const panel = joined(lines.slice(-20));
  if (/Permission required|Allow once +Allow always/.test(panel)) return { kind: 'permission' };
  const isQuestion =
    /enter (?:confirm|submit)|esc dismiss/.test(panel) || lines.some((line) => DIALOG_TITLE.test(line));
  return isQuestion ? { kind: 'dialog' } : { kind: 'unrecognised' };
}
