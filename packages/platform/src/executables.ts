import { accessSync, constants, statSync } from 'node:fs';
import { basename, delimiter, resolve } from 'node:path';

type Environment = Record<string, string | undefined>;

/** The file that a shell would run for this name. Links are kept, since an agent's updater moves their targets. */
export function findExecutable(command: string, env: Environment, cwd: string): string | null {
  const folders = basename(command) === command ? (env.PATH ?? '').split(delimiter).filter(Boolean) : [''];
  return folders.map((folder) => resolve(cwd, folder, command)).find(isRunnable) ?? null;
}

/** The name that a program goes by, whatever its folder and extension. */
export function programName(command: string): string {
  return basename(command).replace(/\.(exe|cmd|bat|[cm]?js)$/i, '');
}

/** What to hand to spawn or to a PTY in order to run the file with these arguments. */
export function commandLine(file: string, args: string[]): { file: string; args: string[] } {
  return isScript(file) ? { file: process.execPath, args: [file, ...args] } : { file, args };
}

/** A command for an agent's own settings, which the agent hands to a POSIX shell. */
export function shellCommand(words: string[]): string {
  return words.map((word) => `'${word.replaceAll("'", `'\\''`)}'`).join(' ');
}

function isScript(file: string): boolean {
  return /\.[cm]?js$/.test(file);
}

function isRunnable(file: string): boolean {
  try {
    accessSync(file, isScript(file) ? constants.R_OK : constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}
