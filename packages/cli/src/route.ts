import type { Command, InputOf } from '@acca/protocol/command';

/** Carries a command out. A number that it returns is the exit code. */
// biome-ignore lint/suspicious/noConfusingVoidType: most handlers return nothing
export type Handler<C> = (input: InputOf<C>) => number | void | Promise<number | void>;

export interface Route {
  command: Command;
  load(): Promise<Handler<Command>>;
}

/** A handler is loaded only when its command is run, so that no command pays for another. */
export function route<C extends Command>(command: C, load: () => Promise<Handler<C>>): Route {
  return { command, load } as Route;
}

/** The help for a word that only leads to other commands, such as `daemon`. */
export type Topics = Record<string, string>;
