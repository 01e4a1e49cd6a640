import type { Environment } from '@acca/platform/environment';
import { type JsonObject, parseObject } from '../json';

export interface WorkerChoice {
  model?: string;
  effort?: string;
  mayEdit: boolean;
  /** The owner's extra flags. */
  args: string[];
}

export interface WorkerOutput {
  stdout: string;
  stderr: string;
  /** Where the agent's own record is, for what it does not print. `since` is the start of the attempt. */
  conversation: { profile: string; id: string; since: number } | null;
}

export interface WorkerResult {
  lastMessage: string;
  /** The tools that the worker was refused. */
  denied: string[];
}

/** How one agent works with nobody watching. */
export interface WorkerDialect {
  /** Where the agent would pass over a level that it does not know. */
  efforts?: string[];
  /** Flags for a headless run, with the agent's narrowest setting that lets it edit its own folder. */
  flags(choice: WorkerChoice): string[];
  /** `owners` is the environment of a person who dispatches, whose own settings come first. */
  variables?(choice: WorkerChoice, owners: Environment): Environment;
  read(output: WorkerOutput): WorkerResult;
}

export function flagFor(name: string, value: string | undefined): string[] {
  return value === undefined ? [] : [name, value];
}

/** Our own flag gives way to the owner's, since some agents refuse one that is given twice. */
export function unlessGiven(args: string[], names: string[], words: string[]): string[] {
  return args.some((word) => names.includes(word.split('=')[0] ?? '')) ? [] : words;
}

export function recordsOf(stdout: string): JsonObject[] {
  return stdout
    .split('\n')
    .filter((line) => line.startsWith('{'))
    .map(parseObject);
}
