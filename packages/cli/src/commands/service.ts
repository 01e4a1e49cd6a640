import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { reachDaemon } from '@acca/platform/daemon-client';
import { runningDaemon } from '@acca/platform/daemon-process';
import { toSpawn } from '@acca/platform/executables';
import { packagePath } from '@acca/platform/paths';
import {
  describeService,
  installService,
  isServiceInstalled,
  refuseAnotherHomesService,
  refuseWithoutManager,
  uninstallService,
} from '@acca/platform/service/install';
import { serviceManager, serviceRecord, startThroughService } from '@acca/platform/service/installed';
import { lingerCommand } from '@acca/platform/service/systemd';
import type {
  serviceInstallCommand,
  serviceRunCommand,
  serviceUninstallCommand,
} from '@acca/protocol/commands/operations';
import { AccaError } from '@acca/protocol/errors';
import { print, printJson, report } from '../output';
import type { Handler } from '../route';
import { runInForeground, stopDaemon } from './daemon';

const START_PATIENCE_MS = 30_000;
const RESTART_DELAY_MS = 3000;

export const install: Handler<typeof serviceInstallCommand> = async ({ print: onlyShow, json }) => {
  const { title, path } = serviceManager();
  if (onlyShow) {
    const { definition } = describeService();
    return json ? printJson({ path, definition }) : void process.stdout.write(definition);
  }
  refuseAnotherHomesService();
  await refuseWithoutManager();
  const wasRunning = await stopDaemon();
  const { lingering } = await installAndStart().catch(async (error: unknown) => {
    if (wasRunning) (await reachDaemon()).end();
    throw error;
  });
  const pid = runningDaemon()?.pid;
  if (json) return printJson({ installed: true, path, pid, lingering });
  print(`Installed the ${title}:`, `  ${path}`, `The daemon is running (pid ${pid}).`);
  if (lingering === false) print('It runs only while you are logged in. To change that, run:', `  ${lingerCommand()}`);
  else print(`It comes back after a crash, and at every ${lingering ? 'boot' : 'logon'}.`);
};

async function installAndStart(): ReturnType<typeof installService> {
  const installed = await installService();
  if (await startThroughService(START_PATIENCE_MS)) return installed;
  throw new AccaError('The service is installed, but its daemon does not answer. To see why, run: acca service run');
}

export const uninstall: Handler<typeof serviceUninstallCommand> = async ({ json }) => {
  if (!isServiceInstalled()) return report(json, { installed: false }, 'The service is not installed.');
  refuseAnotherHomesService();
  await stopDaemon();
  await uninstallService();
  const isNeeded = (await import('../open-sessions')).hasOpenSessions();
  if (isNeeded) (await reachDaemon()).end();
  const daemon = isNeeded ? 'A daemon looks after your open sessions until the next reboot.' : 'Your data was kept.';
  report(json, { installed: false }, `Removed the ${serviceManager().title}. ${daemon}`);
};

export const run: Handler<typeof serviceRunCommand> = async ({ keep, home }) => {
  if (home) process.env.ACCA_HOME = home;
  if (keep) return keepRunning();
  // One that was started on demand gives way, since nothing would restart it.
  await stopDaemon();
  return runInForeground({});
};

/** Restarts the daemon after each crash, for a service manager that cannot. A stop that was asked for ends it. */
async function keepRunning(): Promise<void> {
  for (;;) {
    const env = { ...process.env, ...serviceRecord()?.env };
    const daemon = spawn(...toSpawn(packagePath('bin', 'acca.cjs'), ['service', 'run'], { env, stdio: 'inherit' }));
    const [exitCode] = await once(daemon, 'exit');
    if (exitCode === 0) return;
    await delay(RESTART_DELAY_MS);
  }
}
