import type { Adapter, Flag, ResumeRequest } from '../adapter';
import {
  arities,
  flagsExcept,
  hasOption,
  optionValue,
  type ParsedArguments,
  type ParsedOption,
  parseArguments,
  wordsOf,
} from '../arguments';

const ARITIES = arities({
  none: `--allow-account-switch --allow-dangerously-skip-permissions --ax-screen-reader --bg --background --bare --brief
    --chrome -c --continue --dangerously-skip-permissions --desktop --disable-slash-commands
    --exclude-dynamic-system-prompt-sections --fork-session --forward-subagent-text -h --help --ide
    --include-hook-events --include-partial-messages --no-chrome --no-session-persistence -p --print
    --replay-user-messages --restricted --safe-mode --strict-mcp-config --tmux --verbose -v --version`,
  one: `--agent --agents --append-system-prompt --append-system-prompt-file --autocompact --debug-file --effort
    --environment --fallback-model --input-format --json-schema --max-budget-usd --max-turns --model -n --name
    --output-format --permission-mode --permission-prompt-tool --permission-prompts --plugin-dir --plugin-url
    --remote-control-session-name-prefix --session-id --setting-sources --settings --system-prompt
    --system-prompt-file --system-prompt-snapshot`,
  optional: '--cloud -d --debug --from-pr --prompt-suggestions --remote-control -r --resume --teleport -w --worktree',
  many: '--add-dir --allowedTools --allowed-tools --betas --disallowedTools --disallowed-tools --file --mcp-config --tools',
});

const SUBCOMMANDS = new Set(
  `accept-program agents attach auth auto-mode config doctor gateway import install kill logs mcp plugin plugins purge
  remote-control respawn rm setup-token stop ultrareview update upgrade`.split(/\s+/),
);

/** These choose the conversation or prepare its start, which happens once. */
const CHOOSERS = ['-c', '--continue', '-r', '--resume', '--from-pr', '--teleport', '--session-id'];
const ONCE_ONLY = [...CHOOSERS, '--fork-session', '--file'];
const NO_CONVERSATION_HERE = [
  '-h',
  '--help',
  '-v',
  '--version',
  '--bg',
  '--background',
  '--cloud',
  '--desktop',
  '--tmux',
  '--no-session-persistence',
];
const TAKES_INLINE_JSON = ['--settings', '--mcp-config', '--agents'];

export function parseClaudeArguments(args: string[]): ParsedArguments {
  return parseArguments(args, ARITIES);
}

export function modeOf(args: string[]): ReturnType<Adapter['modeOf']> {
  const parsed = parseClaudeArguments(args);
  const headless = hasOption(parsed, '-p', '--print');
  if (hasOption(parsed, ...NO_CONVERSATION_HERE)) return 'unsupervised';
  if (!args.includes('--') && !headless && SUBCOMMANDS.has(parsed.operands[0] ?? '')) return 'unsupervised';
  // Its caller speaks a protocol on stdin and sees the limit there.
  if (optionValue(parsed, '--input-format') === 'stream-json') return 'unsupervised';
  return headless ? 'headless' : 'interactive';
}

export function streamsOutput(args: string[]): boolean {
  return optionValue(parseClaudeArguments(args), '--output-format') === 'stream-json';
}

export function lastingFlags(args: string[]): Flag[] {
  return flagsExcept(parseClaudeArguments(args), ONCE_ONLY, canHoldSecret);
}

export function resumeCommand({ flags, conversationId, prompt }: ResumeRequest): { args: string[]; stdin?: string } {
  // A resume returns to the conversation's worktree by itself; asking again would make a second one.
  const kept = flagsExcept(parseClaudeArguments([...flags, '--']), conversationId ? ['-w', '--worktree'] : []);
  const args = [...wordsOf(kept), ...(conversationId ? ['--resume', conversationId] : [])];
  return prompt === null ? { args } : { args, stdin: prompt };
}

export function choosesConversation(parsed: ParsedArguments): boolean {
  return hasOption(parsed, ...CHOOSERS);
}

/** The conversation that the arguments name outright. */
export function namedConversation(parsed: ParsedArguments): string | undefined {
  const resumed = hasOption(parsed, '--fork-session') ? undefined : optionValue(parsed, '-r', '--resume');
  return optionValue(parsed, '--session-id') ?? resumed;
}

function canHoldSecret({ name, values }: ParsedOption): boolean {
  if (TAKES_INLINE_JSON.includes(name)) return values.some((value) => /^\s*[{[]/.test(value));
  return name === '--plugin-url';
}
