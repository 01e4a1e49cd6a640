import { existsSync, readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { forThisTest } from '../support/per-test';
import { SimulatedSandbox } from '../support/simulated';
import { until } from '../support/until';

const sandbox = () => forThisTest(new SimulatedSandbox());

describe('before anything has run', () => {
  it('the reading commands say so, and create nothing', async () => {
    const box = sandbox();
    expect(await box.ok(['status'])).toContain('acca run claude');
    expect(await box.ok(['log'])).toContain('Nothing has happened yet');
    expect(await box.json(['status'])).toMatchObject({
      daemon: { running: false, pid: null },
      sessions: [],
      usage: [],
    });
    expect(await box.ok(['--version'])).toMatch(/^\d+\.\d+\.\d+\n$/);
    expect(existsSync(box.state)).toBe(false);
  });

  it.each([
    [['run', 'emacs'], 2, /Unknown agent "emacs".*claude/],
    [['run', 'claude'], 1, /not on PATH.*npm install/],
    [['run', '--name', '-x', '--detach', 'simulated'], 2, /A name is/],
    [['status', '--jsno'], 2, /Unknown option '--jsno'.*--json.*acca status --help/],
    [['stauts'], 2, /Unknown command 'stauts'.*status/],
    [['log', '--since', '1h', '--since', '2h'], 2, /given twice/],
    [['claude'], 2, /acca run claude/],
    [['resume'], 2, /acca resume-now/],
    [['rule', 'list'], 2, /no command 'list'.*add/],
    [['send', 'a', 'two', 'words'], 2, /quotes/],
    [['cancel', 'nobody'], 1, /No session is called "nobody".*acca status/],
    [['resume-now'], 1, /No session is waiting/],
    [['log', '--since', '2027-02-30'], 2, /--since is not a time/],
    [['attach'], 2, /needs a terminal/],
    [['demo', '--wait', 'soon'], 2, /Give a span/],
  ])('%j gets one line with the cause and the remedy', async (args, code, message) => {
    const box = sandbox();
    const outcome = await box.acca(args, { env: { PATH: box.folder('empty') } });
    expect(outcome).toMatchObject({ code, stdout: '', stderr: expect.stringMatching(message) });
    expect(outcome.stderr.trim()).not.toContain('\n');
  });
});

it('the demo goes through a whole cycle, and leaves nothing behind', async () => {
  const box = sandbox();
  const temporary = box.folder('temporary');
  const output = await box.ok(['demo', '--wait', '3s'], { env: { TMPDIR: temporary } });
  expect(output).toMatch(/simulated[\s\S]*RUNNING[\s\S]*LIMIT_HIT[\s\S]*WAITING[\s\S]*to go[\s\S]*RESUMED/);
  expect([...readdirSync(temporary), ...readdirSync(box.home), ...readdirSync(box.profile)]).toEqual([]);
  expect(existsSync(box.state)).toBe(false);
});

it('ten racing runs start one daemon', async () => {
  const box = sandbox();
  const ids = await Promise.all(Array.from({ length: 10 }, () => box.detached()));
  expect(new Set(ids).size).toBe(10);
  expect(box.eventsOf('daemon.started')).toHaveLength(1);
  await box.sees('process.started', { count: 10 });
});

it('status and log tell of a wait, also with the daemon down', async () => {
  const box = sandbox();
  const id = await box.startLimited(7200, ['--name', 'api', 'simulated', 'the task']);
  const { context } = await box.reaches('WAITING');
  const row = {
    id,
    name: 'api',
    tool: 'simulated',
    status: 'WAITING',
    procState: 'alive',
    cwd: box.project,
    resetSource: 'exact',
    reason: null,
  };
  expect((await box.json(['status'])).sessions).toMatchObject([
    { ...row, resetAt: new Date(context.resetAt ?? 0).toISOString() },
  ]);
  await box.ok(['daemon', 'stop']);
  const [status, log] = [await box.ok(['status']), await box.ok(['log', 'ap'])];
  expect(status).toMatch(/not running[\s\S]*api +simulated +WAITING[\s\S]*Continues at/);
  expect(log).toMatch(/Usage limit hit[\s\S]*Waiting until/);
  expect(`${status}${log}`.split('\n').filter((line) => line.length > 80)).toEqual([]);
  expect(await box.ok(['log', '--json', '--since', '1h'])).toBe(await box.ok(['log', '--json']));
  expect(await box.ok(['log', '--since', '2999-01-01'])).toContain('Nothing');
  const lines = (await box.ok(['log', '--json']))
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(lines.map(({ seq }) => seq)).toEqual(box.events().map(({ seq }) => seq));
  expect(lines.find(({ type }) => type === 'reset.estimated')).toMatchObject({
    sessionId: id,
    payload: { resetSource: 'exact' },
  });
});

it('log --follow prints events as they come, from before the store exists', async () => {
  const box = sandbox();
  const { output } = box.start(['log', '--follow']);
  await box.startLimited(3600);
  await until(
    () => `the stop in: ${output.stdout}${output.stderr}`,
    () => output.stdout.includes('Usage limit hit'),
  );
  expect(output.stderr).toBe('');
});

it('resume-now tries at once, and goes back to the wait if refused', async () => {
  const box = sandbox();
  const id = await box.startLimited(3600);
  const { resetAt } = (await box.reaches('WAITING')).context;
  await box.ok(['resume-now']);
  await box.sees('reset.estimated', { count: 2 });
  expect(box.session()?.context.resetAt).toBe(resetAt);
  box.allow();
  await box.ok(['resume-now']);
  await box.reaches('RESUMED');
  expect(await box.acca(['resume-now', id])).toMatchObject({ code: 1, stderr: expect.stringContaining('no wait') });
  expect(box.served()).toHaveLength(1);
});

describe('send', () => {
  it('delivers text as text, from an argument or stdin, and peek shows the result', async () => {
    const box = sandbox();
    const id = await box.detached();
    expect(await box.ok(['send', id, 'one\x1b[201~\r\x03 two'])).toContain('Delivered');
    await box.ok(['send', '-'], { stdin: '\ufeffSAY three\r\n' });
    await until('the answer', async () => (await box.ok(['peek'])).includes('● three'));
    expect(box.requests().map(({ prompt }) => prompt)).toEqual(['one[201~\n two', 'SAY three']);
  });

  it('starts a new conversation in an ended session that never had one', async () => {
    const box = sandbox();
    const id = await box.detached();
    await box.ok(['stop']);
    await box.ok(['send', id, 'hello']);
    await box.sees('turn.accepted');
    expect(box.eventsOf('conversation.identified')).toHaveLength(2);
  });

  it('is refused when too long, empty, or from inside a session', async () => {
    const box = sandbox();
    const id = await box.detached();
    expect(await box.acca(['send', id, '-'], { stdin: 'x'.repeat(100_001) })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('longer'),
    });
    expect(await box.acca(['send', id, ' '])).toMatchObject({ code: 2, stderr: expect.stringContaining('empty') });
    expect(await box.acca(['send', id, 'hi'], { env: { ACCA_SESSION: id } })).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('refused'),
    });
    expect(await box.acca(['send', id, '!ls'])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('shell command'),
    });
    expect(box.eventsOf('message.queued')).toEqual([]);
  });
});

describe('a headless run', () => {
  it("ends with the last run's output and exit code", async () => {
    const box = sandbox();
    box.refuse(3600, 'billing');
    expect(await box.acca(['run', 'simulated', '-p', 'task'])).toMatchObject({
      code: 1,
      stdout: 'Credit balance is too low\n',
    });
    box.allow();
    expect(await box.acca(['run', 'simulated', '-p', 'CRASH'])).toMatchObject({ code: 70, stdout: '' });
  });

  it('counts down on stderr, and is cancelled by Ctrl+C', async () => {
    const box = sandbox();
    box.refuse(3600);
    const window = box.terminal(['run', 'simulated', '-p', 'task']);
    await window.shows(/Continues at .* \(in 59m/);
    window.type('\x03');
    expect(await window.exited).toBe(130);
    expect(box.session()?.state).toBe('exited');
    expect(box.requests()).toHaveLength(1);
  });

  it('takes piped input along when detached, and outlives its client', async () => {
    const box = sandbox();
    box.refuseOnce(1);
    await box.detached(['simulated', '-p'], { stdin: 'from the pipe' });
    await box.sees('turn.accepted');
    await box.reaches('EXITED');
    expect(box.requests()).toMatchObject([{ prompt: 'from the pipe', outcome: 'limit' }, { outcome: 'ok' }]);
  });
});
