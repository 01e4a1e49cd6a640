import type { Flag, Mode, ResumeRequest } from '../adapter';
import { arities, flagsExcept, hasOption, type ParsedArguments, type ParsedOption, parseArguments } from '../arguments';

const ARITIES = arities({
  none: `--all --approve-for-me --cloud --dangerously-bypass-approvals-and-sandbox --dangerously-bypass-hook-trust
    --ephemeral --experimental-json --full-auto -h --help --ignore-rules --ignore-user-config --include-non-interactive
    --json --last --no-alt-screen --no-daemon --oss --search --skip-git-repo-check --strict-config --trust --uncommitted
    -V --version --worktree --yolo`,
  one: `-a --ask-for-approval --add-dir --base -C --cd --color --commit -c --config --cyber-access-program --disable
    --enable --env --local-provider -m --model -o --output-last-message --output-schema -p --profile --remote
    --remote-auth-token-env -s --sandbox --thread-source --title`,
  many: '-i --image',
});

const OTHER_SUBCOMMANDS = new Set(
  `a agents app app-server apply archive cloud completion debug delete doctor exec-server features help login logout mcp
  mcp-server migrate-nfs-db migrate-rollouts plugin queue remote-control review sandbox unarchive update`.split(/\s+/),
);
const NO_CONVERSATION_HERE = ['-h', '--help', '-V', '--version', '--cloud', '--remote'];

/** These choose the conversation or belong to its first prompt. */
const ONCE_ONLY = '--last --all --include-non-interactive -i --image --uncommitted --base --commit --title'.split(' ');
const OVERRIDES = ['-c', '--config'];

/** Overrides that are known to hold no secret. Others can, such as an MCP server's token. */
const PLAIN_OVERRIDE =
  /^(?:model\w*|approval_policy|sandbox_\w+(?:\.\w+)?|service_tier|personality|web_search|(?:features|tui|notice)\.[\w.]+) ?=(?! ?\{)|^[\w.-]+ ?= ?(?:true|false)$/;

export function modeOf(args: string[]): Mode {
  const parsed = parseArguments(args, ARITIES);
  const subcommand = subcommandOf(args);
  if (hasOption(parsed, ...NO_CONVERSATION_HERE) || OTHER_SUBCOMMANDS.has(subcommand)) return 'unsupervised';
  return subcommand === 'exec' || subcommand === 'e' ? 'headless' : 'interactive';
}

export function streamsOutput(args: string[]): boolean {
  return hasOption(parseArguments(args, ARITIES), '--json', '--experimental-json');
}

export function lastingFlags(args: string[]): Flag[] {
  return flagsExcept(parseArguments(args, ARITIES), ONCE_ONLY, holdsSecret);
}

/** `codex resume ID PROMPT` holds its prompt back after a limit, so an interactive one is given at the prompt. */
export function resumeCommand({ flags, conversationId, prompt }: ResumeRequest): { args: string[]; stdin?: string } {
  // A resume returns to the conversation's worktree by itself; asking again would make a second one.
  const kept = flags.filter((word) => !conversationId || word !== '--worktree');
  const resume = conversationId ? ['resume', conversationId] : [];
  // `exec resume` takes fewer options than `exec`, so they go before it.
  return prompt === null ? { args: [...resume, ...kept] } : { args: ['exec', ...kept, ...resume, '-'], stdin: prompt };
}

/** The conversation that the arguments name outright. */
export function namedConversation(args: string[]): string | undefined {
  const { operands } = beforeDashes(args);
  const resume = operands.slice(0, 2).indexOf('resume');
  return resume < 0 ? undefined : operands[resume + 1];
}

/** Overrides after a subcommand replace those before it, so these go beside the user's last one. */
export function withOverrides(args: string[], overrides: string[]): string[] {
  const own = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  const last = own.findLastIndex((word) => /^(?:-c|--config(?:=|$))/.test(word));
  return args.toSpliced(Math.max(0, last), 0, ...overrides.flatMap((override) => ['-c', override]));
}

/** A revival's arguments without these options, and without the overrides of these keys. */
export function withoutSettings(args: string[], names: string[]): string[] {
  const { operands, options } = parseArguments(args, ARITIES);
  const settingOf = ({ name, values }: ParsedOption): string =>
    OVERRIDES.includes(name) ? (values[0] ?? '').replace(/\s*=.*/s, '') : name;
  return [...operands, ...options.flatMap((option) => (names.includes(settingOf(option)) ? [] : option.words))];
}

function subcommandOf(args: string[]): string {
  return beforeDashes(args).operands[0] ?? '';
}

function beforeDashes(args: string[]): ParsedArguments {
  return parseArguments(args.includes('--') ? args.slice(0, args.indexOf('--')) : args, ARITIES);
}

function holdsSecret({ name, values }: ParsedOption): boolean {
  return OVERRIDES.includes(name) && !PLAIN_OVERRIDE.test(values[0] ?? '');
}
