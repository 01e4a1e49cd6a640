import type { Flag, Mode, ResumeRequest } from '../adapter';
import { arities, flagsExcept, hasOption, optionValue, parseArguments, wordsOf } from '../arguments';

const ARITIES = arities({
  none: '--auto -c --continue --fork -h --help -i --interactive --mdns --mini --no-replay --print-logs --pure --thinking -v --version',
  one: `--agent --attach --command --dir --format --hostname --log-level --mdns-domain -m --model -p --password --port
    --prompt --replay-limit -s --session --title -u --username --variant`,
  many: '--cors -f --file',
});

const OTHER_SUBCOMMANDS = new Set(
  `acp agent attach auth completion db debug export github import mcp models plug plugin pr providers serve session
  stats uninstall upgrade web`.split(/\s+/),
);

/** With `--attach` the conversation lives in another process, and `run -i` has a screen of its own. */
const NO_CONVERSATION_HERE = ['-h', '--help', '-v', '--version', '--attach', '-i', '--interactive'];

/** These choose the conversation or belong to its first prompt. */
const ONCE_ONLY = ['-c', '--continue', '-s', '--session', '--fork', '--prompt', '--command', '-f', '--file', '--title'];

export function modeOf(args: string[]): Mode {
  const parsed = parseArguments(args, ARITIES);
  const subcommand = parsed.operands[0] ?? '';
  if (hasOption(parsed, ...NO_CONVERSATION_HERE) || OTHER_SUBCOMMANDS.has(subcommand)) return 'unsupervised';
  return subcommand === 'run' ? 'headless' : 'interactive';
}

export function streamsOutput(args: string[]): boolean {
  return optionValue(parseArguments(args, ARITIES), '--format') === 'json';
}

export function lastingFlags(args: string[]): Flag[] {
  const parsed = parseArguments(args, ARITIES);
  const flags = flagsExcept(parsed, ONCE_ONLY, ({ name }) => name === '-p' || name === '--password');
  const [project] = parsed.operands;
  return project && project !== 'run' ? [{ name: 'project', words: [project], secret: false }, ...flags] : flags;
}

/** `--prompt` is not sent to a resumed conversation, so an interactive one is given at the prompt. */
export function resumeCommand({ flags, conversationId, prompt }: ResumeRequest): { args: string[]; stdin?: string } {
  const args = [...flags, ...(conversationId ? ['--session', conversationId] : [])];
  return prompt === null ? { args } : { args: ['run', ...args], stdin: prompt };
}

/** The conversation that the arguments name outright. */
export function namedConversation(args: string[]): string | undefined {
  const parsed = parseArguments(args, ARITIES);
  return hasOption(parsed, '--fork') ? undefined : optionValue(parsed, '-s', '--session');
}

/** A revival's arguments without these options. */
export function withoutOptions(args: string[], names: string[]): string[] {
  const parsed = parseArguments(args, ARITIES);
  return [...parsed.operands, ...wordsOf(flagsExcept(parsed, names))];
}
