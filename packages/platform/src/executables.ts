import type { ExecFileOptions, SpawnOptions } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { batchArguments, fileNames, isBatchFile, searchFolders, shimTarget, systemProgram } from './windows/programs';

export interface CommandLine {
  file: string;
  args: string[];
  /** The arguments are quoted already: spawn needs `windowsVerbatimArguments`, and a PTY needs them joined. */
  verbatim: boolean;
}

/** The file that a shell would run for this name. Links are kept, since an agent's updater moves their targets. */
export function findExecutable(
  command: string,
  env: NodeJS.ProcessEnv,
  cwd: string,
  platform: NodeJS.Platform = process.platform,
): string | null {
  const onPath = platform === 'win32' ? searchFolders(env) : (env.PATH ?? '').split(':').filter(Boolean);
  const folders = basename(command) === command ? onPath : [''];
  const names = platform === 'win32' ? fileNames(command, env) : [command];
  return folders.flatMap((folder) => names.map((name) => resolve(cwd, folder, name))).find(isRunnable) ?? null;
}

/** The name that a program goes by, whatever its folder and extension. */
export function programName(command: string): string {
  return basename(command).replace(/\.(exe|cmd|bat|[cm]?js)$/i, '');
}

/**
 * The arguments for `spawn`, `execFile` or their sync forms. On Windows, a batch file gets its quoting and a child of
 * the daemon opens no window. One that inherits a stream still shares this console.
 */
export function toSpawn<const Options extends SpawnOptions | ExecFileOptions>(
  program: string,
  words: string[],
  options: Options,
  platform: NodeJS.Platform = process.platform,
): [file: string, args: string[], options: Options] {
  const { file, args, verbatim } = commandLine(program, words, platform);
  return [file, args, { windowsHide: true, ...options, windowsVerbatimArguments: verbatim }];
}

/** What to hand to a PTY in order to run the file with these arguments. Anything else takes `toSpawn`. */
export function commandLine(file: string, args: string[], platform: NodeJS.Platform = process.platform): CommandLine {
  if (isScript(file)) return { file: process.execPath, args: [file, ...args], verbatim: false };
  if (platform !== 'win32' || !isBatchFile(file)) return { file, args, verbatim: false };
  const target = shimTarget(file);
  if (target) return commandLine(target, args, platform);
  return { file: systemProgram('cmd.exe'), args: batchArguments(file, args), verbatim: true };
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
