import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createConnection } from 'node:net';
import { join } from 'node:path';
import { identify, isRunning } from '@acca/platform/processes';
import Sqlite from 'better-sqlite3';
import { describe, expect, it, onTestFinished } from 'vitest';
import { movableClock } from '../support/clock';
import { forThisTest } from '../support/per-test';
import { kill, ROOT } from '../support/sandbox';
import { CONTINUE, SimulatedSandbox } from '../support/simulated';
import { until } from '../support/until';

const sandbox = () => forThisTest(new SimulatedSandbox());
const ONE_CONTINUE = [{ prompt: expect.stringMatching(CONTINUE) }];
const HOUR = 3_600_000;

async function waiting(args?: string[], env?: Record<string, string>) {
  const box = sandbox();
  const moveClock = movableClock(box);
  await box.startLimited(3600, args, { env });
  await box.sessionWhere(({ state, context }) => state === 'stopped.waiting' && context.activity === 'idle');
  box.allow();
  return { box, moveClock };
}

describe('time', () => {
  it('a jump across the reset, as after a sleep, is noticed', async () => {
    const { box, moveClock } = await waiting();
    moveClock(3 * HOUR);
    await box.reaches('RESUMED');
    expect(box.served()).toMatchObject(ONE_CONTINUE);
  });

  it('a limit with no time backs off, and a turn that keeps being lost ends in FAILED', async () => {
    const box = sandbox();
    const moveClock = movableClock(box);
    box.configure('[resume]\nstagger = "0s"\n');
    box.refuse(30 * 86_400, 'limit_without_time');
    await box.detached(['simulated', 'the task']);
    const waits: number[] = [];
    for (const count of [1, 2, 3, 4, 5, 6, 7, 8]) {
      await box.sees('stop.confirmed', { count });
      const { resetAt, resetSource, stop } = (await box.reaches('WAITING')).context;
      expect(resetSource).toBe('backoff');
      waits.push(Math.round(((resetAt ?? 0) - (stop?.at ?? 0)) / 15_000) * 15);
      if (count === 3) box.refuse(30 * 86_400, 'overloaded');
      moveClock((resetAt ?? 0) - Date.now());
    }
    expect(waits).toEqual([15, 60, 300, 15, 60, 300, 900, 3600]);
    expect((await box.reaches('FAILED')).context.reason).toBe('attempts_exhausted');
  });
});

describe('after a reboot', () => {
  it('an overdue wait fires, and a process that has the old pid is left alone', async () => {
    const { box, moveClock } = await waiting();
    await box.reboot();
    const stranger = spawn('sleep', ['600'], { detached: true, env: box.env });
    onTestFinished(() => void stranger.kill('SIGKILL'));
    const store = new Sqlite(join(box.state, 'acca.db'));
    store.prepare("UPDATE sessions SET agent_process = json_set(agent_process, '$.pid', ?)").run(stranger.pid);
    store.close();
    moveClock(2 * HOUR);
    await box.ok(['daemon', 'start']);
    await box.reaches('RESUMED');
    expect(box.served()).toMatchObject([{ cwd: box.project, conversationId: box.requests()[0]?.conversationId }]);
    expect(isRunning(identify(stranger.pid ?? 0))).toBe(true);
  });

  it('a login from a variable is BLOCKED until the same one is brought back', async () => {
    const { box } = await waiting(undefined, { SIMULATED_TOKEN: 'first-login' });
    await box.reboot();
    await box.ok(['resume-now'], { env: { SIMULATED_TOKEN: 'first-login' } });
    expect((await box.reaches('BLOCKED')).context.reason).toBe('credentials_needed');
    expect(await box.terminal(['attach'], { env: { SIMULATED_TOKEN: 'second-login' } }).exited).toBe(1);
    box.terminal(['attach'], { env: { SIMULATED_TOKEN: 'first-login' } });
    await box.reaches('RESUMED');
    expect(box.served()).toMatchObject(ONE_CONTINUE);
  });

  it('flags that can hold secrets are BLOCKED', async () => {
    const { box } = await waiting(['simulated', '--settings', '{"env":{"KEY":"x"}}', 'the task']);
    await box.reboot();
    await box.ok(['resume-now']);
    expect((await box.reaches('BLOCKED')).context.reason).toBe('flags_needed');
  });
});

describe('nothing is started when', () => {
  it('the folder is gone, until it is back', async () => {
    const { box } = await waiting();
    await kill(box.session()?.agentProcess);
    await box.sees('process.exited');
    rmSync(box.project, { recursive: true });
    await box.ok(['resume-now'], { cwd: box.home });
    expect((await box.reaches('BLOCKED')).context).toMatchObject({ reason: 'folder_gone', procState: 'exited' });
    mkdirSync(box.project);
    await box.ok(['resume-now']);
    await box.reaches('RESUMED');
  });

  it("the agent's program is gone", async () => {
    const box = sandbox();
    const program = join(box.folder('bin'), 'simulated.cjs');
    copyFileSync(join(ROOT, 'dist/simulated.cjs'), program);
    await box.startLimited(3600, [program, 'the task']);
    await kill(box.session()?.agentProcess);
    rmSync(program);
    await box.ok(['resume-now']);
    expect((await box.reaches('BLOCKED')).context.reason).toBe('binary_gone');
  });
});

describe('the daemon', () => {
  it('handles a limit that was hit while it was down', async () => {
    const box = sandbox();
    const window = box.terminal(['run', 'simulated']);
    await window.shows('Simulated agent');
    await box.ok(['daemon', 'stop']);
    box.refuseOnce(1);
    await window.submit('the task');
    await window.shows('hit your 5-hour limit');
    await box.ok(['daemon', 'start']);
    await box.reaches('RESUMED');
    expect(box.served()).toMatchObject(ONE_CONTINUE);
  });

  it('is brought back by a host, over the socket that it left', async () => {
    const { box } = await waiting();
    const first = box.daemon();
    await kill(first);
    await box.sees('daemon.started', { count: 2 });
    expect((await until('the new daemon', () => box.daemon())).pid).not.toBe(first?.pid);
  });

  it.each([
    ['no frame', Buffer.from('GET / HTTP/1.1\r\n\r\n')],
    ['an oversized frame', Buffer.from([0, 0x7f, 0, 0, 0])],
    ['no JSON', Buffer.from([0, 0, 0, 0, 1, 0x7b])],
  ])('and the host drop a message that is %s, and go on', async (_, bytes) => {
    const { box } = await waiting();
    for (const endpoint of ['daemon', box.session()?.hostId]) {
      const socket = createConnection(join(box.state, 'run', `${endpoint}.sock`));
      socket.resume().write(bytes);
      await once(socket, 'close');
    }
    await box.ok(['resume-now']);
    await box.reaches('RESUMED');
    expect(readFileSync(join(box.state, 'acca.log'), 'utf8')).toContain('Dropped a connection');
  });
});

describe('a store that', () => {
  it('is corrupt is named and left untouched, and the agent still runs', async () => {
    const box = sandbox();
    const [path, garbage] = [join(box.folder('acca'), 'acca.db'), 'not a database '.repeat(500)];
    writeFileSync(path, garbage);
    expect(await box.acca(['status'])).toMatchObject({ code: 1, stderr: expect.stringContaining('is damaged') });
    const outcome = await box.acca(['run', 'simulated', '-p', 'SAY hello']);
    expect(outcome).toMatchObject({
      code: 0,
      stdout: 'hello\n',
      stderr: expect.stringMatching(/^acca: Running without supervision.*damaged.*\n$/),
    });
    expect(readFileSync(path, 'utf8')).toBe(garbage);
  });

  it('is locked across the reset is named, and delays the resume without losing it', async () => {
    const { box, moveClock } = await waiting();
    const otherProgram = new Sqlite(join(box.state, 'acca.db')).exec('BEGIN IMMEDIATE');
    moveClock(2 * HOUR);
    expect(await box.acca(['cancel'])).toMatchObject({ code: 1, stderr: expect.stringContaining('has locked') });
    expect(await box.acca(['run', 'simulated', '-p', 'SAY hello'])).toMatchObject({ code: 0, stdout: 'hello\n' });
    otherProgram.close();
    await box.reaches('RESUMED');
    expect(box.served().filter(({ prompt }) => CONTINUE.test(prompt))).toHaveLength(1);
  });
});

it('stores no token, prompt or output, and lets nobody else read what it does store', async () => {
  const box = sandbox();
  const env = {
    SIMULATED_TOKEN: 'PRIVATE-token',
    OTHER: 'PRIVATE-variable',
    HTTPS_PROXY: 'http://me:PRIVATE-password@localhost',
  };
  await box.startLimited(
    3600,
    ['simulated', '--settings', '{"env":{"KEY":"PRIVATE-setting"}}', 'PRIVATE-first-prompt'],
    { env },
  );
  box.allow();
  await box.ok(['send', 'SAY PRIVATE-text']);
  await box.ok(['resume-now']);
  await box.reaches('RESUMED');
  await box.ok(['daemon', 'stop']);
  const paths = ['', ...readdirSync(box.state, { recursive: true, encoding: 'utf8' })].map((name) =>
    join(box.state, name),
  );
  expect(paths.filter((path) => statSync(path).isFile() && readFileSync(path, 'latin1').includes('PRIVATE'))).toEqual(
    [],
  );
  expect(paths.filter((path) => statSync(path).mode & 0o077)).toEqual([]);
});
