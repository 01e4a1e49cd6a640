import type { ChildProcess } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { parseArgs } from 'node:util';
import { AccaError, usageError } from '@acca/protocol/errors';
import { printable } from '@acca/protocol/text';
import { warn } from '../output';
import { adviceFor, exitOf, type Machine, machineNamed, startOnTerminal, startPiped } from './ssh';

const USAGE = 'Use: acca --host NAME [--cwd FOLDER] COMMAND';
const PASSES_ON_EXIT_CODE = ['run', 'attach', 'verify', 'lead'];
const OPTIONS = { host: { type: 'string' }, cwd: { type: 'string' } } as const;

/** Runs `--host NAME COMMAND…` on that machine, and returns its exit code. */
export async function runElsewhere(words: string[]): Promise<number> {
  const { machine, args } = readRequest(words);
  const lendsTerminal = process.stdin.isTTY && process.stdout.isTTY && needsTerminal(args);
  const exitCode = await (lendsTerminal ? seeThrough(startOnTerminal(machine, args)) : runPiped(machine, args));
  const advice = adviceFor(machine, exitCode);
  if (advice && !PASSES_ON_EXIT_CODE.includes(args[0] ?? '')) throw new AccaError(advice);
  if (advice) warn(`Unless exit code ${exitCode} is the program's own: ${advice}`);
  return exitCode;
}

function readRequest(words: string[]): { machine: Machine; args: string[] } {
  const { tokens } = parseArgs({ args: words, options: OPTIONS, strict: false, tokens: true });
  const first = tokens.find((token) => token.kind !== 'option' || !Object.hasOwn(OPTIONS, token.name));
  if (!first) throw usageError(`Name a host and the command to run there. ${USAGE}`);
  const { host, cwd } = parseArgs({ args: words.slice(0, first.index), options: OPTIONS, strict: false }).values;
  if (typeof host !== 'string') throw usageError(`Name a host. ${USAGE}`);
  const machine = machineNamed(host);
  return { machine: typeof cwd === 'string' ? { ...machine, folder: cwd } : machine, args: words.slice(first.index) };
}

/** Only commands that draw a screen or ask questions get the terminal. The output of all others is filtered. */
export function needsTerminal([command, ...rest]: string[]): boolean {
  if (command === 'run') {
    const options = { name: { type: 'string', short: 'n' }, detach: { type: 'boolean', short: 'd' } } as const;
    const { tokens } = parseArgs({ args: rest, options, strict: false, tokens: true });
    return tokens.find((token) => token.kind !== 'option' || token.name === 'detach')?.kind !== 'option';
  }
  if (command === 'status') return rest.some((word) => /^(--watch|-[a-z]*w[a-z]*)$/.test(word));
  return command === 'attach' || ['lead run', 'telegram setup'].includes(`${command} ${rest[0]}`);
}

async function runPiped(machine: Machine, args: string[]): Promise<number> {
  const ssh = startPiped(machine, args);
  // The terminal is left to ssh, which may ask for a passphrase on it.
  if (process.stdin.isTTY) ssh.stdin.end();
  else process.stdin.pipe(ssh.stdin);
  const copies = [copyAsText(ssh.stdout, process.stdout), copyAsText(ssh.stderr, process.stderr)];
  const [exitCode] = await Promise.all([seeThrough(ssh), ...copies]);
  process.stdin.destroy();
  return exitCode;
}

function seeThrough(ssh: ChildProcess): Promise<number> {
  for (const signal of ['SIGTERM', 'SIGHUP'] as const) process.once(signal, () => ssh.kill());
  process.once('exit', () => ssh.kill());
  return exitOf(ssh);
}

function copyAsText(from: Readable, to: Writable): Promise<void> {
  return pipeline(from.setEncoding('utf8'), withoutControls, to, { end: false });
}

/** CRLF is kept, since an exported CSV file has it. */
export async function* withoutControls(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let held = '';
  for await (const chunk of chunks) {
    const text = held + chunk;
    held = text.endsWith('\r') ? '\r' : '';
    yield text
      .slice(0, text.length - held.length)
      .split('\r\n')
      .map(printable)
      .join('\r\n');
  }
}
