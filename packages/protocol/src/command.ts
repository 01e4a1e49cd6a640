import { AccaError } from './errors';
import type { Fields, ValuesOf } from './fields';
import type { Caller } from './wire';

/** In the order in which help lists them. */
export const COMMAND_GROUPS = ['Everyday', 'Look closer', 'Work', 'Team and knowledge', 'Operation'] as const;
export type CommandGroup = (typeof COMMAND_GROUPS)[number];

/** A command, declared once for the command line, Telegram and MCP. */
export interface Command<F extends Fields = Fields, Result = unknown> {
  /** The words after `acca`, such as `daemon start`. */
  name: string;
  group: CommandGroup;
  summary: string;
  /** Shown under the options in `--help`. */
  details?: string;
  fields: F;
  callers: readonly Caller['kind'][];
  /** Everything after the first argument is passed on unread. */
  passThrough?: boolean;
  hidden?: boolean;
  /** Offered as a tool by `acca mcp`. */
  mcp?: boolean;
  /** Carries the type of the handler's result; it has no value. */
  result?: Result;
}

export type InputOf<C> = C extends Command<infer F, unknown> ? ValuesOf<F> : never;
export type ResultOf<C> = C extends Command<Fields, infer Result> ? Result : never;

export function declareCommand<const F extends Fields, Result = void>(command: Command<F, Result>): Command<F, Result> {
  return command;
}

export function returns<Result>(): Result | undefined {
  return undefined;
}

export const ANYONE = ['owner', 'agent', 'remote'] as const;
export const LOCAL = ['owner', 'agent'] as const;
export const PEOPLE = ['owner', 'remote'] as const;
export const OWNER = ['owner'] as const;

export function refuseUnlessAllowed({ name, callers }: Pick<Command, 'name' | 'callers'>, caller: Caller): void {
  if (callers.includes(caller.kind)) return;
  const place = caller.kind === 'agent' ? 'from inside a supervised session' : 'remotely';
  throw new AccaError(`acca ${name} is refused ${place}. Run it from your own terminal.`);
}

export function refuseSharingBy(caller: Caller): void {
  refuseUnlessAllowed({ name: 'run --share-output', callers: PEOPLE }, caller);
}
