import { closeSync, openSync, readSync } from 'node:fs';
import type { Screen } from '../adapter';
import { hasOption, optionValue } from '../arguments';
import { asObject, type JsonObject } from '../json';
import { sizeOf } from '../json-lines';
import { parseClaudeArguments } from './arguments';
import { textOf } from './transcript';

const LOOK_BACK_BYTES = 8 * 1024 * 1024;
const BYPASS = 'bypassPermissions';
const SKIP_FLAG = '--dangerously-skip-permissions';
const ALLOW_SKIP_FLAG = '--allow-dangerously-skip-permissions';

const MODE_IN_FOOTER = new Map([
  ['plan mode', 'plan'],
  ['manual mode', 'default'],
  ['accept edits', 'acceptEdits'],
  ['auto mode', 'auto'],
  ['bypass permissions', BYPASS],
]);

/** The permission mode and model that the user chose after the launch. A revival's flags must not undo them. */
export class Choices {
  private shownMode: string | undefined;
  private askedModel = '';
  /** Empty if it was picked from a list, in which case Claude Code has saved it as the default. */
  private model: string | null = null;

  /** Shift+Tab shows in the footer at once, and in the transcript only with the next prompt. */
  noteFooter({ lines }: Screen): void {
    const footer = lines.slice(lines.findLastIndex((line) => line.startsWith('───')) + 1);
    const label = footer.map((line) => /^ {2}[⏸⏵]+ ([a-z ]+?) on\b/.exec(line)?.[1]).findLast(Boolean);
    this.shownMode = MODE_IN_FOOTER.get(label ?? '') ?? this.shownMode;
  }

  noteEntry(entry: JsonObject): void {
    const text = entry.type === 'user' ? textOf(asObject(entry.message)) : '';
    if (text.startsWith('<command-name>/model<'))
      this.askedModel = /<command-args>(\w[\w.[\]-]*)</.exec(text)?.[1] ?? '';
    if (text.startsWith('<local-command-stdout>Set model to')) this.model = this.askedModel;
  }

  applyTo(args: string[], transcript: string | null): string[] {
    const parsed = parseClaudeArguments(args);
    const mayBypass =
      hasOption(parsed, SKIP_FLAG, ALLOW_SKIP_FLAG) || optionValue(parsed, '--permission-mode') === BYPASS;
    const last = this.shownMode ?? (transcript && recordedMode(transcript));
    const mode = last === BYPASS && !mayBypass ? null : last;
    const replaced = [
      ...(mode ? ['--permission-mode', SKIP_FLAG, ALLOW_SKIP_FLAG] : []),
      ...(this.model === null ? [] : ['--model']),
    ];
    return [
      ...(mode ? ['--permission-mode', mode, ...(mayBypass ? [ALLOW_SKIP_FLAG] : [])] : []),
      ...(this.model ? ['--model', this.model] : []),
      ...parsed.options.flatMap(({ name, words }) => (replaced.includes(name) ? [] : words)),
    ];
  }
}

/** The mode of the last prompt. Within an agent's or a tool's text the quotes would be escaped, and not match. */
function recordedMode(transcript: string): string | undefined {
  const size = sizeOf(transcript) ?? 0;
  const tail = Buffer.alloc(Math.min(size, LOOK_BACK_BYTES));
  const file = openSync(transcript, 'r');
  readSync(file, tail, 0, tail.length, size - tail.length);
  closeSync(file);
  const modes = tail.toString('latin1').matchAll(/"permissionMode":"(\w+)","origin"/g);
  return [...modes].at(-1)?.[1];
}
