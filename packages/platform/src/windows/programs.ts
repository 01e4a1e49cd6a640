import { existsSync, readFileSync } from 'node:fs';
import { dirname, extname, join, win32 } from 'node:path';
import { usageError } from '@acca/protocol/errors';

const RUNNABLE = ['.com', '.exe', '.bat', '.cmd'];
const CMD_SPECIAL = /[()[\]%!^"`<>&|;, *?]/g;

/** Windows ignores the case of a variable's name, and a copy of the environment does not: PATH is usually `Path`. */
export function variable(env: NodeJS.ProcessEnv, name: string): string | undefined {
  return Object.entries(env).findLast(([key]) => key.toUpperCase() === name)?.[1];
}

export function searchFolders(env: NodeJS.ProcessEnv): string[] {
  return (variable(env, 'PATH') ?? '').replaceAll('"', '').split(';').filter(Boolean);
}

/** The files that a name can stand for. Never the bare name, under which npm puts a script for sh. */
export function fileNames(command: string, env: NodeJS.ProcessEnv): string[] {
  if (/\.(com|exe|bat|cmd|[cm]?js)$/i.test(command)) return [command];
  const extensions = variable(env, 'PATHEXT')?.toLowerCase().split(';') ?? RUNNABLE;
  return extensions.filter((extension) => RUNNABLE.includes(extension)).map((extension) => command + extension);
}

export function isBatchFile(file: string): boolean {
  return /^\.(cmd|bat)$/i.test(extname(file));
}

/** The program behind an npm, pnpm or Yarn shim. Run directly, it gets arguments that cmd.exe would mangle. */
export function shimTarget(shim: string): string | null {
  const text = readFileSync(shim, 'utf8');
  const [, relative] = /"%(?:dp0%|~dp0)\\?([^"%]+\.(?:exe|[cm]?js))"\s+%\*/i.exec(text) ?? [];
  const target = relative && join(dirname(shim), ...relative.split('\\'));
  return target && existsSync(target) ? target : null;
}

/** The arguments, already quoted, with which cmd.exe runs any other batch file. */
export function batchArguments(file: string, args: string[]): string[] {
  if (args.some((word) => /[\r\n]/.test(word))) {
    throw usageError(`${file} is a batch file, which cannot take a line break in an argument. Give the text on stdin.`);
  }
  const escaped = (text: string): string => text.replace(CMD_SPECIAL, '^$&');
  // Twice, since cmd.exe reads each word again where the file passes it on with %*.
  const words = [escaped(file), ...args.map((word) => escaped(escaped(quoted(word))))];
  return ['/d', '/v:off', '/s', '/c', `"${words.join(' ')}"`];
}

/** One word of a command line, as the C runtime reads it back. */
export function quoted(word: string): string {
  const backslashesDoubled = word.replace(/\\+/g, (run, at: number) =>
    (word[at + run.length] ?? '"') === '"' ? run + run : run,
  );
  return `"${backslashesDoubled.replaceAll('"', '\\"')}"`;
}

/** By its full path, since Windows looks in the current folder first. */
export function systemProgram(name: string, env: NodeJS.ProcessEnv = process.env): string {
  return win32.join(variable(env, 'SYSTEMROOT') ?? 'C:\\Windows', 'System32', name);
}

export function powerShell(script: string): [string, ...string[]] {
  const encoded = Buffer.from(script, 'utf16le').toString('base64');
  const program = systemProgram('WindowsPowerShell\\v1.0\\powershell.exe');
  return [program, '-NoProfile', '-NonInteractive', '-EncodedCommand', encoded];
}

export function accountName(env: NodeJS.ProcessEnv = process.env): string {
  const domain = variable(env, 'USERDOMAIN');
  // An SSH login says WORKGROUP, which is no domain.
  const user = variable(env, 'USERNAME') ?? '';
  return domain && domain !== 'WORKGROUP' ? `${domain}\\${user}` : user;
}
