import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isRunning } from '@acca/platform/processes';
import { serviceManager } from '@acca/platform/service/installed';
import { fill, type ServiceSpec } from '@acca/platform/service/manager';
import { describe, expect, test, vi } from 'vitest';
import { forThisTest } from '../support/per-test';
import { kill, ROOT, Sandbox } from '../support/sandbox';
import { OPS_TOOLS } from '../support/scripts';
import { SimulatedSandbox } from '../support/simulated';
import { CAN_START_SYSTEMD, UserSystemd } from '../support/systemd';
import { until } from '../support/until';

const AWKWARD_FOLDER = `my tools & $HOME 100% <é>`;

/** Runs a copy of acca that is installed under a path which every service format has to escape. */
function installedAwkwardly(sandbox: Sandbox): (...args: string[]) => string {
  const folder = sandbox.folder(AWKWARD_FOLDER);
  for (const name of ['bin', 'deploy', 'dist']) cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'));
  sandbox.env.PATH += `:${folder}`;
  return (...args) =>
    execFileSync(process.execPath, [join(folder, 'bin/acca.cjs'), ...args], { env: sandbox.env, encoding: 'utf8' });
}

function parsedBy(python: string, platform: NodeJS.Platform, spec: ServiceSpec): unknown {
  const { template, values, encode } = serviceManager(platform);
  const input = encode(fill(readFileSync(join(ROOT, 'deploy', template), 'utf8'), values(spec)));
  execFileSync('xmllint', ['--noout', '--nonet', '-'], { input });
  return JSON.parse(execFileSync('python3', ['-c', `import json, sys\n${python}`], { input, encoding: 'utf8' }));
}

describe('the service files', () => {
  test('systemd-analyze accepts the unit, and --print writes nothing', () => {
    const sandbox = forThisTest(new Sandbox());
    const unit = join(sandbox.root, 'acca.service');
    writeFileSync(unit, installedAwkwardly(sandbox)('service', 'install', '--print'));
    const env = { ...sandbox.env, XDG_RUNTIME_DIR: sandbox.folder('runtime') };
    expect([readdirSync(sandbox.home), existsSync(sandbox.state)]).toEqual([[], false]);
    const { status, stderr } = spawnSync('systemd-analyze', ['--user', 'verify', unit], { env, encoding: 'utf8' });
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  });

  test('the launchd agent is enabled before it is loaded', () => {
    expect(serviceManager('darwin').register.map(([, verb]) => verb)).toEqual(['enable', 'bootstrap']);
  });

  test('plistlib reads the launchd agent back', () => {
    const spec = { node: '/opt/my node/node', launcher: `/${AWKWARD_FOLDER}/acca.cjs`, env: { PATH: '/a b:/c&d' } };
    expect(
      parsedBy('import plistlib; print(json.dumps(plistlib.loads(sys.stdin.buffer.read())))', 'darwin', spec),
    ).toMatchObject({
      ProgramArguments: [spec.node, spec.launcher, 'service', 'run'],
      EnvironmentVariables: spec.env,
      KeepAlive: { SuccessfulExit: false },
      RunAtLoad: true,
      AbandonProcessGroup: true,
    });
  });

  test.each(['linux', 'darwin'] as const)('ACCA_HOME is read back from the file for %s', (platform) => {
    const { values, homeIn } = serviceManager(platform);
    const ACCA_HOME = `/${AWKWARD_FOLDER} "a\\b"`;
    expect(homeIn?.(values({ node: 'node', launcher: 'acca', env: { ACCA_HOME } }).environment ?? '')).toBe(ACCA_HOME);
  });

  test('an XML parser reads the scheduled task back', () => {
    vi.stubEnv('USERDOMAIN', 'R&D');
    vi.stubEnv('USERNAME', 'my name');
    const spec = { node: 'C:\\Program Files\\node.exe', launcher: 'C:\\é & co\\acca.cjs', env: { ACCA_HOME: 'D:\\' } };
    const leaves = `import xml.etree.ElementTree as xml
print(json.dumps({node.tag.split('}')[1]: node.text for node in xml.parse(sys.stdin.buffer).iter()}))`;
    expect(parsedBy(leaves, 'win32', spec)).toMatchObject({
      UserId: 'R&D\\my name',
      Arguments: `--headless "${spec.node}" "${spec.launcher}" service run --keep --home "D:\\\\"`,
      Priority: '4',
      ExecutionTimeLimit: 'PT0S',
      StopIfGoingOnBatteries: 'false',
    });
  });

  test('actionlint accepts the workflow', () => {
    const workflow = join(ROOT, '.github/workflows/test.yml');
    expect(execFileSync(join(OPS_TOOLS, 'actionlint'), [workflow], { encoding: 'utf8' })).toBe('');
  });
});

test.runIf(CAN_START_SYSTEMD)('under systemd, a wait survives a crash, a reboot and an upgrade', async () => {
  const sandbox = forThisTest(new SimulatedSandbox());
  const systemd = forThisTest(new UserSystemd(sandbox));
  const acca = installedAwkwardly(sandbox);
  const watchedDaemon = (other?: number) =>
    until('a daemon under systemd', () => {
      const daemon = sandbox.daemon();
      return daemon?.pid !== other && daemon?.pid === systemd.mainPid() && daemon;
    });
  await systemd.boot();
  acca('daemon', 'start');
  expect(acca('service', 'install')).toMatch(/every\s+boot/);
  const first = await watchedDaemon();
  expect(readFileSync(`/proc/${first.pid}/environ`, 'utf8').split('\0')).toContain(
    `PATH=${[...new Set(sandbox.env.PATH?.split(':'))].join(':')}`,
  );
  expect(JSON.parse(acca('doctor', '--json')).findings).toContainEqual(
    expect.objectContaining({ check: 'service', status: 'ok' }),
  );

  await kill(first);
  await watchedDaemon(first.pid);
  acca('daemon', 'stop');
  await until('a stopped unit', () => systemd.systemctl('is-active', 'acca') === 'inactive');
  await sandbox.startLimited(3600);
  await watchedDaemon();

  await sandbox.reaches('WAITING');
  await systemd.dispose();
  await sandbox.reboot();
  await systemd.boot();
  const afterReboot = await watchedDaemon();
  sandbox.allow();
  acca('resume-now');
  const { agentProcess, hostProcess } = await sandbox.reaches('RESUMED');
  expect(sandbox.served()).toHaveLength(1);
  expect(readFileSync(`/proc/${agentProcess?.pid}/cgroup`, 'utf8')).toContain('acca.service');
  expect(readFileSync(`/proc/${agentProcess?.pid}/status`, 'utf8')).not.toContain('Umask:\t0077');

  const bundle = join(sandbox.root, AWKWARD_FOLDER, 'dist');
  rmSync(bundle, { recursive: true });
  cpSync(join(ROOT, 'dist'), bundle, { recursive: true });
  expect(acca('doctor', '--json')).toContain('before the last upgrade');
  systemd.systemctl('restart', 'acca');
  await watchedDaemon(afterReboot.pid);
  acca('service', 'uninstall');
  expect([agentProcess, hostProcess].map((identity) => identity && isRunning(identity))).toEqual([true, true]);
  expect(readdirSync(join(sandbox.home, '.config/systemd'), { recursive: true }).join()).not.toContain('acca');
  expect([existsSync(systemd.lingerFile), systemd.mainPid(), sandbox.daemon() !== null]).toEqual([false, 0, true]);
});

test.runIf(CAN_START_SYSTEMD)('the unit is found under an XDG_CONFIG_HOME that only the shell sets', async () => {
  const sandbox = forThisTest(new Sandbox());
  const systemd = forThisTest(new UserSystemd(sandbox));
  await systemd.boot();
  sandbox.env.XDG_CONFIG_HOME = sandbox.folder('my config');
  await sandbox.ok(['service', 'install']);
  expect((await sandbox.json(['service', 'install'])).pid).toBe(systemd.mainPid());
  expect((await sandbox.json(['daemon', 'restart'])).pid).toBe(systemd.mainPid());
  expect((await sandbox.json(['service', 'status'])).findings).toMatchObject([{ status: 'ok' }, { status: 'ok' }]);
  await sandbox.ok(['service', 'uninstall']);
  expect(readdirSync(sandbox.root, { recursive: true }).join()).not.toContain('acca.service');
});
