import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { identify, isRunning } from '@acca/platform/processes';
import { describe, expect, test } from 'vitest';
import { forThisTest } from '../support/per-test';
import { Sandbox } from '../support/sandbox';
import { writeScript } from '../support/scripts';
import { SimulatedSandbox } from '../support/simulated';
import { Sshd } from '../support/sshd';
import { until } from '../support/until';

const AWKWARD = ['two words', `it's "quoted"`, '$(touch ran) `touch ran`; %PATH% ^&', '', 'é 日本\nline', 'a\\', '*'];

async function twoMachines(options?: { acceptEnv: string }) {
  const server = forThisTest(new SimulatedSandbox());
  const client = forThisTest(new Sandbox());
  const sshd = forThisTest(await Sshd.start(server, options));
  sshd.admit(client);
  return { server, client, sshd };
}

/** An agent that prints what reached it. With `--version` first, acca runs it without a session. */
function mirror(server: Sandbox): string[] {
  const report = `const { ACCA_AS, ACCA_LEAD_TOKEN } = process.env;
    const stdin = require("tty").isatty(0) ? null : require("fs").readFileSync(0, "utf8");
    console.log(JSON.stringify({ args: process.argv.slice(2), ACCA_AS, ACCA_LEAD_TOKEN, stdin, cwd: process.cwd() }))`;
  return ['run', writeScript(join(server.folder('bin'), 'claude'), `exec node -e '${report}' -- "$@"`), '--version'];
}

describe('acca --host', () => {
  test('delivers arguments, stdin, the folder, the name and the lead token intact', async () => {
    const { server, client } = await twoMachines();
    const env = { ACCA_AS: "Zoë O'Neil", ACCA_LEAD_TOKEN: 'dummy $token' };
    const cwd = server.folder('home/my project');
    const args = [...AWKWARD, 'x'.repeat(100_000)];
    const command = ['--host', 'box', '--cwd', '~/my project', ...mirror(server), ...args];
    expect(JSON.parse(await client.ok(command, { env, stdin: 'piped' }))).toEqual({
      args,
      ...env,
      stdin: 'piped',
      cwd,
    });
  });

  test('carries the lead token to a command on a terminal, or says why it cannot', async () => {
    const env = { ACCA_LEAD_TOKEN: 'dummy-token' };
    const open = await twoMachines();
    const window = open.client.terminal(['--host=box', ...mirror(open.server), ...AWKWARD], { env });
    expect(await window.exited).toBe(0);
    expect(JSON.parse(window.raw)).toMatchObject({ args: AWKWARD, ...env, stdin: null });

    const strict = await twoMachines({ acceptEnv: 'LANG' });
    const refused = strict.client.terminal(['--host=box', ...mirror(strict.server)], { env });
    expect(await refused.exited).toBe(1);
    expect(refused.text).toContain('AcceptEnv LC_ACCA_LEAD_TOKEN');
  });

  test('attaches to a session there, and leaves it running on detaching', async () => {
    const { server, client } = await twoMachines();
    await client.ok(['--host', 'box', 'run', '--detach', '--name', 'api', 'simulated', 'first task']);
    const window = client.terminal(['--host', 'box', 'attach', 'api']);
    await window.shows('first task');
    await server.sessionWhere(({ context }) => context.activity === 'idle' && server.served().length === 1);
    await window.submit('second task');
    await until('the second request', () => server.served().length === 2);
    window.type('\x1e');
    expect(await window.exited).toBe(0);
    expect(server.session('api')?.context.procState).toBe('alive');
  });

  test("passes exit codes on, and keeps an agent's limits", async () => {
    const { client } = await twoMachines();
    expect((await client.acca(['--host', 'box', 'no-such-command'])).code).toBe(2);
    const asAgent = await client.acca(['--host', 'box', 'daemon', 'stop'], { env: { ACCA_SESSION: 'abc' } });
    expect(asAgent).toMatchObject({ code: 1, stderr: expect.stringContaining('inside a supervised session') });
  });

  test('refuses a host whose key is unknown', async () => {
    const { client, sshd } = await twoMachines();
    sshd.admit(client, 'stranger', { knowsHostKey: false });
    const { code, stderr } = await client.acca(['--host', 'stranger', 'status']);
    expect(code).toBe(1);
    expect(stderr).toMatch(/Host key verification failed[\s\S]*ssh stranger/);
  });

  test('prints no control sequence from there, and names a missing acca', async () => {
    const { server, client } = await twoMachines();
    const noisy = writeScript(
      join(server.root, 'noisy'),
      String.raw`printf 'a\033]52;c;aGk=\007b\r\n' | tee /dev/stderr`,
    );
    client.configure(
      `[hosts.noisy]\nssh = "box"\ncommand = "${noisy}"\n[hosts.bare]\nssh = "box"\ncommand = "nothing"`,
    );
    expect((await client.acca(['--host', 'noisy', 'status'])).stdout).toBe('a]52;c;aGk=b\r\n');
    expect((await client.acca(['--host', 'bare', 'status'])).stderr).toContain('acca config set hosts.bare.command');
  });

  test('ends a command that follows when the connection ends', async () => {
    const { server, client } = await twoMachines();
    await server.ok(['daemon', 'start']);
    const pidFile = join(server.root, 'pid');
    const recorded = writeScript(join(server.root, 'recorded'), `echo $$ > ${pidFile}; exec acca "$@"`);
    client.configure(`[hosts.box]\ncommand = "${recorded}"`);
    const follower = client.start(['--host', 'box', 'log', '--follow', '--json']);
    await until('an event', () => follower.output.stdout.includes('daemon.started'));
    const remote = identify(Number(readFileSync(pidFile, 'utf8')));
    expect(isRunning(remote)).toBe(true);
    follower.child.kill();
    await until('the end of the remote command', () => !isRunning(remote));
  });
});

test('acca status --all-hosts merges the hosts that answer, and marks the others', async () => {
  const { server, client, sshd } = await twoMachines();
  sshd.admit(client, 'stranger', { knowsHostKey: false });
  await server.detached(['--name', 'far-away', 'simulated']);
  const status = await server.json(['status']);
  status.sessions[0] = { ...status.sessions[0], name: 'odd\x1b[2J', next: 'one\ntwo\x1b]0;title\x07' };
  const answering = (name: string, answer: string): string =>
    `[hosts.${name}]\nssh = "box"\ncommand = "${writeScript(join(server.root, name), `cat <<'END'\n${answer}\nEND`)}"\n`;
  const odd = answering('odd', `Welcome!\n${JSON.stringify(status)}`);
  client.configure(`[hosts.box]\n[hosts.stranger]\n${odd}${answering('wrong', '{"sessions": 1}')}`);

  const { hosts, sessions } = await client.json(['status', '--all-hosts']);
  expect(sessions).toMatchObject([
    { host: 'box', name: 'far-away' },
    { host: 'odd', name: 'odd[2J', next: 'one two]0;title' },
  ]);
  expect(hosts).toMatchObject([
    { name: 'box', answered: true },
    { name: 'stranger', answered: false, error: expect.stringContaining('Host key verification failed') },
    { name: 'odd', answered: true },
    { name: 'wrong', answered: false, error: expect.stringContaining('not an acca status') },
  ]);
  const text = await client.ok(['status', '--all-hosts']);
  expect([text.includes('far-away'), text.includes('stranger'), text.includes('\x1b')]).toEqual([true, true, false]);
});
