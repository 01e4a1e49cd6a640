import { spawn } from 'node:child_process';
import { closeSync, writeSync } from 'node:fs';
import { parse, resolve } from 'node:path';
import { AccaError } from '@acca/protocol/errors';
import { bundledPath } from './paths';

const READY = 'ready';
const REPORT_DESCRIPTOR = 3;
const START_PATIENCE_MS = 20_000;

let usersUmask: number | undefined;

/** Makes all that this process writes private. Hosts get the user's own umask back, for their agents' files. */
export function keepFilesPrivate(): void {
  usersUmask ??= process.umask(0o077);
}

/** Starts one of acca's own processes so that it outlives this one, and waits until it listens. */
export function startInBackground(entry: 'daemon' | 'host', args: string[], env: NodeJS.ProcessEnv): Promise<void> {
  const ownUmask = usersUmask === undefined ? undefined : process.umask(usersUmask);
  const child = spawn(process.execPath, [bundledPath(`${entry}.cjs`), ...args], {
    // At the root it keeps no folder from being removed or unmounted.
    cwd: parse(process.execPath).root,
    env: env.ACCA_HOME ? { ...env, ACCA_HOME: resolve(env.ACCA_HOME) } : env,
    detached: true,
    windowsHide: true,
    stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
  });
  if (ownUmask !== undefined) process.umask(ownUmask);
  child.unref();
  return new Promise((started, failed) => {
    const report = child.stdio[REPORT_DESCRIPTOR];
    const timer = setTimeout(() => report?.destroy(), START_PATIENCE_MS);
    let text = '';
    child.once('error', failed);
    report?.on('data', (chunk: Buffer) => {
      text += chunk;
    });
    report?.once('close', () => {
      clearTimeout(timer);
      if (text === READY) started();
      else failed(new AccaError(text || `The ${entry} did not start. Run acca doctor to find out why.`));
    });
  });
}

/** Tells the process that called `startInBackground` how the start went. */
export function reportStart(failure?: string): void {
  try {
    writeSync(REPORT_DESCRIPTOR, failure ?? READY);
    closeSync(REPORT_DESCRIPTOR);
  } catch {
    // Whoever asked has gone, which changes nothing for this process.
  }
}
