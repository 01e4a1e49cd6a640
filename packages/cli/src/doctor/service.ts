import { existsSync, statSync } from 'node:fs';
import { connectToDaemon } from '@acca/platform/daemon-client';
import { runningDaemon } from '@acca/platform/daemon-process';
import { bundledPath, daemonRecordPath } from '@acca/platform/paths';
import { runToEnd } from '@acca/platform/run-to-end';
import { isInPlace, serviceManager, serviceRecord } from '@acca/platform/service/installed';
import { isLingering, lingerCommand } from '@acca/platform/service/systemd';
import { powerSection } from '@acca/platform/settings/operations';
import { readSection } from '@acca/platform/settings/read';
import { stayAwakeCommand } from '@acca/platform/wakefulness';
import { failure, type Outcome, ok, skip, warning } from './finding';

const RESTART = 'Restart it; sessions stay alive: acca daemon restart';
const INSTALL = 'Run: acca service install';

export async function checkDaemon(): Promise<Outcome> {
  const daemon = runningDaemon();
  if (!daemon) {
    const isNeeded = (await import('../open-sessions')).hasOpenSessions();
    return isNeeded
      ? failure('Not running, so open sessions will not be continued.', 'Run: acca daemon start')
      : ok('Not running; it starts when it is needed.');
  }
  const channel = await connectToDaemon();
  if (!channel) return failure(`It runs (pid ${daemon.pid}) but cannot be reached.`, RESTART);
  channel.socket.destroy();
  const isStale = statSync(daemonRecordPath()).mtimeMs < statSync(bundledPath('daemon.cjs')).mtimeMs;
  return isStale ? warning('It is from before the last upgrade.', RESTART) : ok(`Running (pid ${daemon.pid}).`);
}

export async function checkService(): Promise<Outcome> {
  const record = serviceRecord();
  const { title, path, isRegistered } = serviceManager();
  if (!record) return skip('Not installed, so after a reboot waits pause until the daemon is started.', INSTALL);
  const missing = [path, record.node, record.launcher].find((file) => !existsSync(file));
  if (missing) return failure(`It needs ${missing}, which is gone.`, INSTALL);
  if (!isInPlace(record)) return warning(`${path} was changed after it was installed.`, INSTALL);
  const { ok: isEnabled } = await runToEnd(isRegistered);
  if (!isEnabled) return failure(`The ${title} is not enabled.`, INSTALL);
  if (process.platform === 'linux' && !(await isLingering())) {
    return warning('It runs only while you are logged in.', `Run: ${lingerCommand()}`);
  }
  return ok(`${title} ${path}`);
}

export async function checkWakefulness(): Promise<Outcome[]> {
  if (!readSection(powerSection).keep_awake) return [];
  const ran = await runToEnd(stayAwakeCommand());
  const remedy = "Turn sleep off in the system's settings, then: acca config unset power.keep_awake";
  return [
    ran.ok
      ? ok('The machine is kept awake during a wait.')
      : failure(`Sleep cannot be held off: ${ran.complaint}.`, remedy),
  ];
}
