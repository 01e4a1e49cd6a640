import { spawnSync } from 'node:child_process';
import { chmodSync, cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { BotApi } from '../support/bot-api';
import { giveDesktop, MailServer, NtfyServer } from '../support/notice-servers';
import { forThisTest } from '../support/per-test';
import { kill, ROOT, Sandbox } from '../support/sandbox';
import { programsOf, writeScript } from '../support/scripts';
import { SimulatedSandbox } from '../support/simulated';
import { until } from '../support/until';

describe('acca config', () => {
  test('sets, gets, lists and unsets, with the source of each value', async () => {
    const sandbox = forThisTest(new Sandbox());
    const listed = async (key: string) =>
      (await sandbox.json(['config'])).settings.find((setting: { key: string }) => setting.key === key);
    await sandbox.ok(['config', 'set', 'resume.text', 'Go on, "please"']);
    expect(await sandbox.ok(['config', 'get', 'resume.text'])).toBe('Go on, "please"\n');
    expect(await sandbox.json(['config', 'set', 'power.keep_awake', 'Yes'])).toMatchObject({ value: true });
    expect(await listed('power.keep_awake')).toMatchObject({ value: true, source: 'config.toml' });
    await sandbox.ok(['config', 'unset', 'power.keep_awake']);
    expect(await listed('power.keep_awake')).toMatchObject({ value: false, source: 'default' });
  });

  test('takes a dotted name whose quotes the shell has removed', async () => {
    const sandbox = forThisTest(new Sandbox());
    await sandbox.ok(['config', 'set', 'hosts.box.example.ssh', 'me@box']);
    expect(await sandbox.ok(['config', 'list'])).toContain('hosts."box.example".ssh = "me@box"');
    expect(await sandbox.ok(['config', 'get', 'hosts.box.example.ssh'])).toBe('me@box\n');
    expect(await sandbox.json(['config', 'unset', 'hosts.box.example'])).toMatchObject({ removed: true });
  });

  test('refuses a wrong key, a wrong value and an agent', async () => {
    const sandbox = forThisTest(new Sandbox());
    const refusals = await Promise.all([
      sandbox.acca(['config', 'set', 'resume.txet', 'x']),
      sandbox.acca(['config', 'set', 'backup.keep', '0']),
      sandbox.acca(['config', 'set', 'resume.text', 'x'], { env: { ACCA_SESSION: 'abc' } }),
    ]);
    expect(refusals).toMatchObject([
      { code: 2, stderr: expect.stringContaining('Did you mean resume.text?') },
      { code: 2, stderr: expect.stringContaining('a whole number of at least 1') },
      { code: 1, stderr: expect.stringContaining('inside a supervised session') },
    ]);
    expect(existsSync(sandbox.state)).toBe(false);
  });

  test('never prints a secret', async () => {
    const sandbox = forThisTest(new Sandbox());
    writeFileSync(
      join(sandbox.folder('acca'), '.env'),
      'ACCA_SMTP_PASSWORD=hunter2\nhunter2\nACCA_NTFY_TOKN=hunter2\n',
    );
    const commands = [['config'], ['config', '--json'], ['config', 'get', 'ACCA_SMTP_PASSWORD'], ['doctor']];
    const output = JSON.stringify(await Promise.all(commands.map((command) => sandbox.acca(command))));
    expect(output).not.toContain('hunter2');
    expect(output).toContain('line 3: ACCA_NTFY_TOKN is not a setting. Did you mean ACCA_NTFY_TOKEN?');
  });

  test('a file broken during a wait is reported, and the session resumes with its last readable settings', async () => {
    const sandbox = forThisTest(new SimulatedSandbox());
    sandbox.configure('[resume]\ntext = "My own words."');
    await sandbox.startLimited(3600);
    await sandbox.reaches('WAITING');
    sandbox.configure('[resume]\ntext = "My own');
    await sandbox.reboot();
    expect(await sandbox.acca(['status'])).toMatchObject({ code: 0, stderr: expect.stringContaining('line 2') });
    sandbox.allow();
    await sandbox.ok(['resume-now']);
    await sandbox.reaches('RESUMED');
    expect(JSON.stringify(sandbox.served())).toContain('My own words.');
  });
});

describe('acca doctor', () => {
  test('passes a fresh installation, and leaves nothing behind', async () => {
    const sandbox = forThisTest(new Sandbox());
    writeScript(join(programsOf(sandbox), 'claude'), 'echo "9.8.7 (Claude Code)"');
    const { ok, findings } = await sandbox.json(['doctor']);
    const statuses = Object.fromEntries(findings.map(({ check, status }: Record<string, string>) => [check, status]));
    expect(statuses).toMatchObject({
      node: 'ok',
      'better-sqlite3': 'ok',
      'node-pty': 'ok',
      hooks: 'ok',
      service: 'skip',
    });
    expect(JSON.stringify(findings)).toContain('Claude Code 9.8.7');
    expect([ok, existsSync(sandbox.state)]).toEqual([true, false]);
  });

  test('names native modules that do not work, and still runs its other checks', () => {
    const sandbox = forThisTest(new Sandbox());
    const copy = sandbox.folder('copy');
    for (const name of ['bin', 'dist']) cpSync(join(ROOT, name), join(copy, name), { recursive: true });
    const crashing = sandbox.folder('copy/node_modules/better-sqlite3');
    writeFileSync(join(crashing, 'package.json'), '{"version": "13.2.0"}');
    writeFileSync(
      join(crashing, 'index.js'),
      "module.exports = function () { process.kill(process.pid, 'SIGKILL'); };",
    );
    const acca = (...args: string[]) =>
      spawnSync(process.execPath, [join(copy, 'bin/acca.cjs'), ...args], { env: sandbox.env, encoding: 'utf8' });
    const { status, stdout } = acca('doctor');
    expect([status, stdout.match(/^fail +\S+/gm)]).toEqual([1, ['fail  better-sqlite3', 'fail  node-pty']]);
    expect(stdout).toMatch(/^ok +hooks/m);
    expect(acca('daemon', 'run').stderr).toMatch(/another Node|Run acca doctor/);
  });

  test('passes working channels without sending a notice, and fails one that breaks', async () => {
    const sandbox = forThisTest(new Sandbox());
    const ntfy = forThisTest(await new NtfyServer().start());
    const mail = forThisTest(await new MailServer().start());
    const bot = forThisTest(await new BotApi().start());
    const shown = giveDesktop(sandbox);
    const secrets = Object.entries({ ...ntfy.variables(), ...mail.variables(), ...bot.variables() });
    const text = secrets.map(([name, value]) => `${name}=${value}\r\n`).join('');
    writeFileSync(join(sandbox.folder('acca'), '.env'), text, { mode: 0o600 });
    const statuses = async () => {
      const { findings } = JSON.parse((await sandbox.acca(['doctor', '--json'])).stdout);
      return Object.fromEntries(findings.map(({ check, status }: Record<string, string>) => [check, status]));
    };
    const working = { ntfy: 'ok', email: 'ok', telegram: 'ok', desktop: 'ok' };
    expect(await statuses()).toMatchObject(working);
    await sandbox.ok(['daemon', 'start']);
    await bot.drained();
    ntfy.status = 500;
    expect(await statuses()).toMatchObject({ ...working, ntfy: 'fail' });
    expect([ntfy.published, mail.mails, bot.sent, shown()]).toEqual([[], [], [], []]);
  });

  test('gives a remedy for each fault', async () => {
    const sandbox = forThisTest(new SimulatedSandbox());
    await sandbox.detached();
    await sandbox.ok(['daemon', 'stop']);
    sandbox.configure('[resume]\n\nstager = "1s"');
    chmodSync(join(sandbox.state, 'acca.db'), 0o644);
    chmodSync(sandbox.folder('acca/workers'), 0o755);
    writeScript(join(programsOf(sandbox), 'claude'), 'echo 1.0.0');
    writeFileSync(join(sandbox.folder('home/.claude'), 'settings.json'), '{"disableAllHooks": true}');
    const { code, stdout } = await sandbox.acca(['doctor', '--json']);
    const { findings } = JSON.parse(stdout);
    const remedies = Object.fromEntries(
      findings
        .map(({ check, remedy }: Record<string, string>) => [check, remedy])
        .filter(([, remedy]: string[]) => remedy),
    );
    expect([code, stdout]).toEqual([1, expect.stringContaining('workers is open to other users')]);
    expect(remedies).toMatchObject({
      settings: 'Did you mean resume.stagger?',
      permissions: expect.stringContaining('chmod go-rwx'),
      daemon: 'Run: acca daemon start',
      hooks: expect.any(String),
    });
  });
});

test.runIf(process.platform === 'linux')('the machine is kept awake during a wait, and no longer', async () => {
  const sandbox = forThisTest(new SimulatedSandbox());
  const record = join(sandbox.root, 'holds');
  writeScript(join(programsOf(sandbox), 'systemd-inhibit'), `echo held >> ${record}; cat; echo released >> ${record}`);
  const holds = (): string => (existsSync(record) ? readFileSync(record, 'utf8').trim().replaceAll('\n', ' ') : '');
  await sandbox.startLimited(3600);
  await sandbox.reaches('WAITING');
  await sandbox.ok(['daemon', 'stop']);
  expect(holds()).toBe('');

  sandbox.configure('[power]\nkeep_awake = true');
  await sandbox.ok(['daemon', 'start']);
  await until('a hold', () => holds() === 'held');
  await kill(sandbox.daemon());
  await until('a hold by the next daemon alone', () => holds() === 'held released held');
  await sandbox.ok(['cancel']);
  await until('its release', () => holds() === 'held released held released');
});

test('service run takes over from another daemon, and --keep restarts it until it is stopped', async () => {
  const sandbox = forThisTest(new Sandbox());
  await sandbox.ok(['daemon', 'start']);
  const keeper = sandbox.start(['service', 'run', '--keep']);
  const starts = (count: number) => until('a start', () => keeper.output.stdout.match(/is running/g)?.length === count);
  await starts(1);
  await kill(sandbox.daemon());
  await starts(2);
  await sandbox.ok(['daemon', 'stop']);
  expect((await keeper.done).code).toBe(0);
  const log = readFileSync(join(sandbox.state, 'acca.log'), 'utf8').trim().split('\n');
  expect(JSON.parse(log.at(-1) ?? '')).toMatchObject({ level: 'info', message: 'The daemon stopped.' });
});

test('completion follows commands, options and their values', async () => {
  const sandbox = forThisTest(new Sandbox());
  sandbox.configure('[hosts.box]');
  const offered = async (word: string, ...earlier: string[]) =>
    (await sandbox.ok([`--complete=${word}`, ...earlier])).match(/^\S+/gm) ?? [];
  expect(await offered('', 'service')).toEqual(['install', 'uninstall', 'status', 'run']);
  expect(await offered('--p', 'service', 'install')).toEqual(['--print']);
  expect(await offered('cl', 'run', '--name', 'x')).toEqual(['claude']);
  expect(await offered('--', 'run', 'claude')).toEqual([]);
  expect(await offered('power', 'config', 'set')).toEqual(['power.keep_awake']);
  expect(await offered('', 'config', 'set', 'power.keep_awake')).toEqual(['true', 'false']);
  expect(await offered('', '--host')).toEqual(['box']);
  expect(await offered('doc', '--host', 'box')).toEqual(['doctor']);
});

test('--host refuses a name that ssh could take for an option', async () => {
  const sandbox = forThisTest(new Sandbox());
  writeScript(join(programsOf(sandbox), 'ssh'), 'echo reached');
  for (const args of [
    ['--host=-oProxyCommand=x', 'status'],
    ['--host', 'a;b', 'status'],
    ['--host', 'box'],
    ['--host'],
  ]) {
    expect(await sandbox.acca(args)).toMatchObject({ code: 2, stdout: '' });
  }
});

test("--host keeps an agent's exit code that ssh also uses", async () => {
  const sandbox = forThisTest(new Sandbox());
  writeScript(join(programsOf(sandbox), 'ssh'), 'exit 127');
  const ends = [['run', 'claude', '-p', 'x'], ['status']].map((args) => sandbox.acca(['--host', 'box', ...args]));
  expect(await Promise.all(ends)).toMatchObject([
    { code: 127, stderr: expect.stringContaining('Unless exit code 127') },
    { code: 1, stderr: expect.stringContaining('acca: ssh finds no acca on box') },
  ]);
});
