import { join } from 'node:path';
import { shellCommand } from '@acca/platform/executables';
import type { WatchRequest } from '../adapter';
import { optionValue } from '../arguments';
import { asObject, asText, type JsonObject } from '../json';
import { parseClaudeArguments } from './arguments';
import { writePrivately } from './plugin';
import { canBeCopied, isJsonObject, readSettings, settingsFiles } from './settings';

export const STATUS_LINE_HOOK = 'status-line';

/** Any status line takes a row, even an empty one, and hides this hint. So the row gives the hint back. */
const HINT_COMMAND = "echo '? for shortcuts'";

/** A cloud provider has no usage windows, so there a status line would take its row for nothing. */
function hasUsageWindows(env: NodeJS.ProcessEnv): boolean {
  return !['BEDROCK', 'VERTEX', 'FOUNDRY'].some((cloud) => /^(1|true)$/i.test(env[`CLAUDE_CODE_USE_${cloud}`] ?? ''));
}

/**
 * Puts acca ahead of the user's status line, for one process. Only `--settings` can do that, and Claude Code drops all
 * but the last such flag, so acca's command goes into the user's own settings where they gave some.
 */
export class StatusLineChain {
  private sources: string[] = [];
  private usersCommand: string | null = null;
  private readonly script: string;

  constructor(
    private readonly request: Pick<WatchRequest, 'cwd' | 'env' | 'folder' | 'hookCommand'>,
    private readonly profile: string,
  ) {
    this.script = join(request.folder, 'status-line.sh');
  }

  /** Settings that cannot be read, or cannot be carried over as they are, are left alone, at the cost of the figures. */
  instrument(args: string[]): string[] {
    const { cwd, env, folder } = this.request;
    if (!hasUsageWindows(env)) return args;
    const parsed = parseClaudeArguments(args);
    const flag = parsed.options.findLast(({ name }) => name === '--settings');
    const given = optionValue(parsed, '--settings') ?? '';
    const isInline = isJsonObject(given);
    const settings = flag ? readSettings(given, cwd) : {};
    if (!settings || !(isInline || canBeCopied(settings))) return args;
    this.sources = [...settingsFiles(parsed, this.profile, cwd), ...(flag ? [given] : [])];
    this.refresh();
    const json = JSON.stringify(this.chained(settings));
    // What was inline may hold a secret, so it stays off the disk.
    const value = isInline ? json : writePrivately(join(folder, 'settings.json'), json);
    if (!flag) return ['--settings', value, ...args];
    const position = args.findLastIndex((_, start) =>
      flag.words.every((word, offset) => args[start + offset] === word),
    );
    return args.toSpliced(position, flag.words.length, '--settings', value);
  }

  /** The user's command is kept in a script, so that one which they change during the session takes effect. */
  refresh(): void {
    const commands = this.sources.map((source) => asObject(readSettings(source, this.request.cwd)?.statusLine).command);
    const command = commands.map(asText).findLast(Boolean) ?? HINT_COMMAND;
    if (command !== this.usersCommand) writePrivately(this.script, `${command}\n`);
    this.usersCommand = command;
  }

  // The two run side by side. Claude Code kills what a status line leaves running, so the shell waits for both.
  private chained(settings: JsonObject): JsonObject {
    const feed = `printf '%s\\n' "$acca_input" |`;
    const command = [
      'acca_input=$(cat)',
      `${feed} ${shellCommand(this.request.hookCommand(STATUS_LINE_HOOK))} >/dev/null 2>&1 &`,
      `${feed} (. ${shellCommand([this.script])})`,
      'acca_code=$?; wait; exit $acca_code',
    ].join('\n');
    return { ...settings, statusLine: { ...asObject(settings.statusLine), type: 'command', command } };
  }
}
