import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { shellCommand } from '@acca/platform/executables';
import { describe, expect, test } from 'vitest';
import { forThisTest } from '../support/per-test';
import { ACCA, Sandbox } from '../support/sandbox';
import { programsOf, writeScript } from '../support/scripts';

/** Stands in for systemd. `start` is shell code, and `$requests` is a file with a line for each request to start. */
function withManager(start: string, isEnabled = 'exit 1'): Sandbox {
  const sandbox = forThisTest(new Sandbox());
  const script = `requests=${sandbox.root}/requests
case "$2" in
  is-enabled) ${isEnabled} ;;
  enable) touch $requests.enabled ;;
  start) echo start >> $requests; ${start} ;;
esac`;
  writeScript(join(programsOf(sandbox), 'systemctl'), script);
  writeScript(join(programsOf(sandbox), 'loginctl'), 'echo Linger=yes');
  return sandbox;
}

const RUN_DAEMON = `${shellCommand([process.execPath, ACCA])} daemon run >/dev/null 2>&1 &`;

describe.runIf(process.platform === 'linux')('acca service', () => {
  test('asks again when a request to start is dropped', async () => {
    const sandbox = withManager(`if [ $(wc -l < $requests) = 2 ]; then ${RUN_DAEMON} fi`);
    expect(await sandbox.json(['service', 'install'])).toMatchObject({ installed: true, pid: expect.any(Number) });
  });

  test('registers only once the manager has let go of the earlier service', async () => {
    const slowToLetGo = 'ls $requests.enabled || echo asked >> $requests.early; [ $(wc -l < $requests.early) -lt 3 ]';
    const sandbox = withManager(RUN_DAEMON, slowToLetGo);
    await sandbox.ok(['service', 'install']);
    expect(readFileSync(join(sandbox.root, 'requests.early'), 'utf8')).toBe('asked\n'.repeat(3));
  });

  test('brings the daemon back when the service does not start', async () => {
    const sandbox = withManager('exit 1');
    await sandbox.ok(['daemon', 'start']);
    expect(await sandbox.acca(['service', 'install'])).toMatchObject({ code: 1 });
    expect(sandbox.daemon()).not.toBeNull();
    expect(await sandbox.acca(['service', 'status'])).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/^fail +service .*not enabled.*\nok +daemon/s),
    });
  });

  test("leaves another ACCA_HOME's service alone", async () => {
    const sandbox = withManager('exit 1');
    await sandbox.acca(['service', 'install']);
    const { path, definition } = await sandbox.json(['service', 'install', '--print']);
    for (const verb of ['install', 'uninstall']) {
      const { code, stderr } = await sandbox.acca(['service', verb], { env: { ACCA_HOME: sandbox.folder('other') } });
      expect([code, stderr]).toEqual([1, expect.stringContaining(`ACCA_HOME=${sandbox.state}.`)]);
    }
    expect(readFileSync(path, 'utf8')).toBe(definition);
    await sandbox.ok(['service', 'uninstall']);
    expect(existsSync(path)).toBe(false);
  });
});

test('acca daemon restart gives a new daemon, whether or not one ran', async () => {
  const sandbox = forThisTest(new Sandbox());
  const first = await sandbox.json(['daemon', 'restart']);
  const second = await sandbox.json(['daemon', 'restart']);
  expect(second.pid).not.toBe(first.pid);
  expect(sandbox.daemon()?.pid).toBe(second.pid);
});
