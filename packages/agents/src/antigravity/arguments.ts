import type { Flag, Mode, ResumeRequest } from '../adapter';
import { arities, flagsExcept, hasOption, optionValue, type ParsedArguments, parseArguments } from '../arguments';

const PRINT = ['-p', '--print', '--prompt'];

const ARITIES = arities({
  none: '-c --continue --dangerously-skip-permissions --disable-slash-commands -h --help --new-project --sandbox -v --version',
  one: `--add-dir --agent --conversation --effort --input-format --json-schema --log-file --mode --model --output-format
    --print-timeout --project`,
  optional: `${PRINT.join(' ')} -i --prompt-interactive`,
});

const SUBCOMMANDS = new Set(
  'acp agent agentapi agents changelog help install mcp models plugin plugins update usage'.split(' '),
);

/** These choose the conversation or hold its first prompt. */
const ONCE_ONLY = [...PRINT, '-i', '--prompt-interactive', '-c', '--continue', '--conversation', '--new-project'];

/** Its options are Go's, which take one dash or two. */
export function parseAntigravityArguments(args: string[]): ParsedArguments {
  return parseArguments(
    args.map((word) => (word.startsWith('-') && ARITIES.has(`-${word.split('=')[0]}`) ? `-${word}` : word)),
    ARITIES,
  );
}

export function modeOf(args: string[]): Mode {
  const parsed = parseAntigravityArguments(args);
  if (SUBCOMMANDS.has(args[0] ?? '') || hasOption(parsed, '-h', '--help', '-v', '--version')) return 'unsupervised';
  // Its caller speaks a protocol on stdin and sees the limit there.
  if (optionValue(parsed, '--input-format') === 'stream-json') return 'unsupervised';
  return hasOption(parsed, ...PRINT) ? 'headless' : 'interactive';
}

export function streamsOutput(args: string[]): boolean {
  return optionValue(parseAntigravityArguments(args), '--output-format') === 'stream-json';
}

export function lastingFlags(args: string[]): Flag[] {
  return flagsExcept(parseAntigravityArguments(args), ONCE_ONLY);
}

/** Print mode takes its prompt as the option's value, and not from stdin. */
export function resumeCommand({ flags, conversationId, prompt }: ResumeRequest): { args: string[] } {
  return {
    args: [
      ...flags,
      ...(conversationId ? [`--conversation=${conversationId}`] : []),
      ...(prompt === null ? [] : ['-p', prompt]),
    ],
  };
}

/** Adds a folder to the workspace. The agent works in the first that is added, so the user's own, or `cwd`, go before. */
export function withFolder(args: string[], folder: string, cwd: string): string[] {
  const last = args.findLastIndex((word) => /^--?add-dir(?:=|$)/.test(word));
  // It refuses a hidden folder, which would leave it working in the added one.
  if (last < 0 && /[/\\]\./.test(cwd)) return args;
  if (last < 0) return ['--add-dir', cwd, '--add-dir', folder, ...args];
  return args.toSpliced(last + (args[last]?.includes('=') ? 1 : 2), 0, '--add-dir', folder);
}
