import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Channel } from '@acca/platform/channel';
import { bundledPath } from '@acca/platform/paths';
import { runToEnd } from '@acca/platform/run-to-end';
import { serve } from '@acca/platform/socket';
import type { FromHost, ToHost } from '@acca/protocol/wire';
import { failure, type Outcome, ok, REINSTALL } from './finding';

const EXERCISES = {
  'better-sqlite3': "console.log('SQLite ' + new native(':memory:').prepare('select sqlite_version()').pluck().get())",
  'node-pty':
    "native.spawn(process.execPath, ['-v']).onExit(({ exitCode }) => { console.log('A terminal opens.'); process.exit(exitCode); })",
};

export function checkNode(version: string = process.versions.node): Outcome {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  const isSupported = (major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22;
  const detail = `${version} at ${process.execPath}`;
  return isSupported ? ok(detail) : failure(`${detail} is too old.`, 'Install Node 24, or at least 20.19 or 22.12.');
}

/** In a process of its own, since a module built for another Node can crash the one that loads it. */
export async function checkNativeModule(name: keyof typeof EXERCISES): Promise<Outcome> {
  const script = `process.on('uncaughtException', (error) => { console.error(error.message); process.exit(1); });
    const native = require('node:module').createRequire(process.argv[1])('${name}'); ${EXERCISES[name]}`;
  const ran = await runToEnd([process.execPath, '-e', script, bundledPath('cli.cjs')]);
  return ran.ok ? ok(ran.stdout.trim()) : failure(`It does not work: ${ran.complaint}.`, REINSTALL);
}

/** Runs the program that agents run on each hook, and plays the host that it calls. */
export async function checkHookRelay(): Promise<Outcome> {
  const folder = mkdtempSync(join(tmpdir(), 'acca-'));
  const address = join(folder, 'hook.sock');
  const server = await serve(address, (socket) => {
    const hook = new Channel<ToHost, FromHost>(socket);
    hook.onMessage = () => hook.send({ type: 'hookReply', output: 'heard' });
  });
  const { stdout, complaint } = await runToEnd([bundledPath('hook.cjs'), address, 'doctor'], { input: '{}' });
  server.close();
  rmSync(folder, { recursive: true, force: true });
  return stdout === 'heard'
    ? ok('A hook reaches its host.')
    : failure(`A hook gets no answer. ${complaint}`, REINSTALL);
}
