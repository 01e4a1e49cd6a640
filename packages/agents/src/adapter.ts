import type { Environment } from '@acca/platform/environment';
import type { Failure, MessageKind, UsageWindow } from '@acca/protocol/signals';

/** When a message was printed, and in which zone the machine is. `zone` is an IANA name, or `system`. */
export interface Moment {
  now: number;
  zone: string;
}

export interface ResetTime {
  at: number;
  /** How much later the real reset can be, given what the text left out. */
  slackMs: number;
  /** The words that it was read from. */
  words: string;
}

/** What an adapter makes of one message. */
export interface Reading {
  kind: MessageKind;
  reset: ResetTime | null;
  window: string | null;
  /** The name of the rule that matched. */
  rule: string | null;
}

/** The agent's visible screen. */
export interface Screen {
  /** One string a row, without trailing blanks. */
  lines: string[];
  title: string;
  columns: number;
  cursorRow: number;
  /** A row without its dim placeholder text. */
  typedText(row: number): string;
}

export type PromptState =
  /** The only state in which anything is typed. `armed`: the agent's own auto-continue is waiting. */
  | { kind: 'prompt'; draft: string; armed: boolean; canStash: boolean; hasBackgroundWork?: boolean }
  | { kind: 'busy' }
  /** A menu or panel that is known to close on Esc with no other effect. */
  | { kind: 'menu' }
  | { kind: 'permission' }
  /** A question that only a person may answer. */
  | { kind: 'dialog' }
  | { kind: 'unrecognised' };

export type FailureFacts = Pick<Failure, 'kind' | 'source'> & Partial<Failure>;

/** What a watcher reports. `at` is the agent's own time for it, where it gives one. */
export type Observation =
  | { type: 'conversation'; id: string }
  /** `id` lets one prompt be reported by two sources. */
  | { type: 'prompt'; id?: string; at?: number }
  /** The provider answered with something other than an error. `isLast`: the record says that the turn ended with it. */
  | { type: 'reply'; isLast?: boolean }
  | { type: 'finished' }
  | { type: 'interrupted' }
  /** The main turn ended in an error. */
  | { type: 'failure'; facts: FailureFacts; at?: number }
  /** A request failed, maybe not the main turn's. It counts only if the agent then goes idle with no better word. */
  | { type: 'suspicion'; facts: FailureFacts }
  | { type: 'subagentFailed' }
  | { type: 'builtinCancelled' }
  | { type: 'usage'; windows: UsageWindow[]; overage?: boolean };

export interface Invocation {
  args: string[];
  env: Environment;
}

export interface WatchRequest {
  cwd: string;
  env: Environment;
  headless: boolean;
  /** An owner-only folder that lasts as long as the host. */
  folder: string;
  /** A command that passes the JSON on its stdin to `onHook` under this name, and prints the answer. */
  hookCommand(name: string): string[];
  /** Where a lost host had got to. */
  from: { conversationId: string; cursor: number } | null;
  report(observation: Observation): void;
  /** What acca has to tell the agent: the project's brief at a start, news at a prompt. Usually nothing. */
  briefing(moment: 'start' | 'prompt'): Promise<string | null>;
}

/** Reads one session's structured signals, across every process that the session runs. */
export interface Watcher {
  /** Adds the hooks, for this process only. */
  instrument(invocation: Invocation): Invocation | Promise<Invocation>;
  onStart?(pid: number): void;
  onHook?(name: string, payload: unknown): string | Promise<string>;
  /** A line that a headless run printed. */
  onLine?(line: string, stream: 'stdout' | 'stderr'): void;
  /** A headless run has ended by itself, and all of its lines have been given. */
  onExit?(code: number): void;
  /** For an agent that keeps no record: the screen after it has drawn, and each Enter that it is given. */
  onScreen?(screen: Screen, state: PromptState): void;
  onEnter?(): void;
  /** Reports, before it returns, all that the agent has recorded so far. */
  drain(): void;
  /** Whether the conversation exists on disk, or null if there is no telling. */
  canResume(): boolean | null;
  /** How far `drain` has read. */
  readonly cursor: number;
  close(): void;
}

export type Mode = 'interactive' | 'headless' | 'unsupervised';

/** One option with its values. */
export interface Flag {
  name: string;
  words: string[];
  /** Its value can hold a secret, so it is kept in memory only. */
  secret: boolean;
}

export interface ResumeRequest {
  /** The words of `lastingFlags`. */
  flags: string[];
  /** Null starts a new conversation with the same flags. */
  conversationId: string | null;
  /** Given for a headless run. An interactive one gets its text at the prompt. */
  prompt: string | null;
}

export interface UsageReport {
  windows: UsageWindow[];
  /** The provider's own word on whether a turn would be served, where it gives one. */
  allowed: boolean | null;
  overage: boolean | null;
}

export interface ProbeRequest {
  command: string;
  env: Environment;
  cwd: string;
  signal: AbortSignal;
}

/** What it takes to start an agent. It is all that `acca run` loads, so it reads no message and no screen. */
export interface Launcher {
  id: string;
  title: string;
  /** The program to look for on PATH. */
  command: string;
  installHint: string;

  /** `unsupervised` is for what holds no conversation that acca could continue, such as `--version`. */
  modeOf(args: string[]): Mode;
  /** Whether a headless run's stdout is passed on as it comes, rather than only for the last run. */
  streamsOutput(args: string[]): boolean;
  /** The options that every later process of the session must get again. Never the first prompt. */
  lastingFlags(args: string[]): Flag[];
  resumeCommand(request: ResumeRequest): { args: string[]; stdin?: string };

  /** The folder that stands for the account. */
  profileOf(env: Environment): string;
  /** A hash of who is logged in to that profile. */
  loginOf?(env: Environment): string | null;
  /** Variables that choose the profile, model or endpoint, and are stored. */
  settingVariables: RegExp;
  /** Variables that log the agent in, and are never stored. */
  credentialVariables: RegExp;
}

export interface HookProblem {
  detail: string;
  remedy: string;
}

export type DetectLimit = Adapter['detectLimit'];

/** All that acca knows about one agent. */
export interface Adapter extends Launcher {
  /** The version that the tests drive, where they drive the real agent. */
  testedVersion?: string;
  /** What in the user's own set-up turns acca's hooks off. */
  checkHooks?(env: Environment, cwd: string): HookProblem | null;

  detectLimit(text: string, moment: Moment): Reading;
  parseReset(text: string, moment: Moment): ResetTime | null;
  /** Null where the agent has no way to ask. */
  probeUsage(request: ProbeRequest): Promise<UsageReport | null>;

  watch(request: WatchRequest): Watcher;
  readPrompt(screen: Screen): PromptState;
  /** The agent's own error message, if that is how the conversation on screen ends. */
  readStop(screen: Screen): string | null;
  /** Its prompt cannot be recognised with a line break in it, so text is typed as one line. */
  takesOneLine?: boolean;
  /** Sets a draft aside until the next prompt has been sent. */
  stashKey?: string;
  /** The keys, one at a time, that turn the agent's own waiting off, if the screen shows it to be waiting. */
  disarmKeys(screen: Screen): string[] | null;
}

export function presentMoment(now: number = Date.now()): Moment {
  return { now, zone: 'system' };
}

export function factsOf({ kind, reset, window }: Reading, source: Failure['source']): FailureFacts {
  return { kind, source, window, resetAt: reset?.at ?? null, slackMs: reset?.slackMs ?? 0 };
}

/** Whether a message of this kind ends a turn. */
export function isStop(kind: MessageKind): boolean {
  return kind !== 'warning' && kind !== 'not_a_limit';
}

/** The facts of a message that was printed just now, or null if it stops nothing. */
export function stopFacts(detectLimit: DetectLimit, message: string, source: Failure['source']): FailureFacts | null {
  const reading = detectLimit(message, presentMoment());
  return isStop(reading.kind) ? factsOf(reading, source) : null;
}
