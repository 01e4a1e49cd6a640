import { connectToDaemon, reachDaemon, request } from '@acca/platform/daemon-client';
import { runningDaemon } from '@acca/platform/daemon-process';
import { explainFault } from '@acca/platform/faults';
import { waitForEnd } from '@acca/platform/processes';
import { type daemonRunCommand, type daemonStartCommand, daemonStopCommand } from '@acca/protocol/commands/daemon';
import type { daemonRestartCommand } from '@acca/protocol/commands/operations';
import { AccaError } from '@acca/protocol/errors';
import { print, report, warn } from '../output';
import type { Handler } from '../route';

const STOP_PATIENCE_MS = 10_000;

export const start: Handler<typeof daemonStartCommand> = async ({ json }) => {
  const before = runningDaemon();
  (await reachDaemon()).end();
  const pid = runningDaemon()?.pid ?? null;
  report(json, { running: true, pid }, `The daemon ${before ? 'was already' : 'is'} running (pid ${pid}).`);
};

export const stop: Handler<typeof daemonStopCommand> = async ({ json }) => {
  const wasRunning = await stopDaemon();
  const stopped = 'The daemon has stopped. Agents run on; waits pause until: acca daemon start';
  report(json, { running: false, pid: null }, wasRunning ? stopped : 'The daemon was not running.');
};

export const restart: Handler<typeof daemonRestartCommand> = async ({ json }) => {
  await stopDaemon();
  return start({ json });
};

export const runInForeground: Handler<typeof daemonRunCommand> = async () => {
  const { serveDaemon } = await import('../serve-daemon');
  const isOurs = await serveDaemon().catch((error: unknown) => {
    // Parts that did start would keep the process, and the lock, alive.
    warn(explainFault(error).message);
    process.exit(1);
  });
  if (!isOurs) throw new AccaError('A daemon is already running. End it first: acca daemon stop');
  print(`The daemon is running (pid ${process.pid}).`);
};

/** Returns whether there was one to stop. */
export async function stopDaemon(): Promise<boolean> {
  const daemon = runningDaemon();
  if (!daemon) return false;
  // Windows has no signal that a process can catch, and an end without a goodbye would be taken for a crash.
  const channel = process.platform === 'win32' ? await connectToDaemon() : null;
  if (channel) void request(channel, daemonStopCommand.name, {}, { kind: 'owner', name: 'owner' }).catch(() => {});
  else process.kill(daemon.pid, 'SIGTERM');
  if (await waitForEnd(daemon, STOP_PATIENCE_MS)) return true;
  throw new AccaError(`The daemon does not stop. It is safe to kill: kill -9 ${daemon.pid}`);
}
