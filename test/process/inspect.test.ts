import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { HOUR, MINUTE } from '@acca/protocol/time';
import { PAGE_STEPS, type Trace } from '@acca/web/inspector/trace';
import { expect, test } from 'vitest';
import { forThisTest } from '../support/per-test';
import { PRIVATE, Recorder } from '../support/recorder';
import { Sandbox } from '../support/sandbox';
import { SimulatedSandbox } from '../support/simulated';
import { ask, serve } from '../support/web';

const START = Date.UTC(2026, 0, 5, 9);

function recorded() {
  const user = forThisTest(new Sandbox());
  const recorder = forThisTest(new Recorder(user.state));
  const session = recorder
    .session('aaaa', START)
    .works(START)
    .waits(START + HOUR, START + 2 * HOUR);
  return { user, recorder, session };
}

test('replays a real session that has ended, step for step, and exports nothing private', async () => {
  const user = forThisTest(new SimulatedSandbox());
  const id = await user.startLimited(3600, ['simulated', `${PRIVATE} task`]);
  const { conversationId, context } = await user.reaches('WAITING');
  user.allow();
  await user.ok(['resume-now', id]);
  await user.reaches('RESUMED');
  await user.ok(['stop', id]);
  await user.sees('host.gone');
  await user.ok(['daemon', 'stop']);

  const trace: Trace = await user.json(['inspect']);
  expect(trace).toMatchObject({ ended: true, mismatchCount: 0, drift: [], stepCount: user.events(id).length });
  expect(trace.steps.find(({ type }) => type === 'stop.confirmed')).toMatchObject({
    actor: 'detector',
    before: 'active.running',
    after: 'stopped.limitHit',
    transition: { arrow: 'active:stopped.limitHit', guard: 'isLimit' },
    changes: expect.arrayContaining([{ field: 'stop.cause', from: null, to: 'limit' }]),
  });

  await user.ok(['inspect', '--out', 'report.html']);
  const report = readFileSync(join(user.project, 'report.html'), 'utf8');
  expect(report).toContain('Resumed by acca');
  for (const secret of [user.root, conversationId, context.stop?.id, PRIVATE]) expect(report).not.toContain(secret);
});

test('--text says why an event was ignored and why a delivery was held, within 80 columns', async () => {
  const { user, session } = recorded();
  session.event(START + HOUR, { type: 'delivery.sent', deliveryId: 'd7' }).resumes(START + 2 * HOUR, MINUTE);
  session
    .event(START + 3 * HOUR, { type: 'delivery.sent', deliveryId: 'd7' })
    .event(START + 3 * HOUR, { type: 'host.gone' });
  const text = await user.ok(['inspect', 'aaaa', '--text']);
  expect(Math.max(...text.split('\n').map((line) => line.length))).toBeLessThanOrEqual(80);
  const flowing = text.replace(/\s+/g, ' ');
  expect(flowing).toMatch(/Ignored\. It counts only in [\w., ]+, and the session was in stopped\.waiting\./);
  expect(flowing).toContain('Ignored. It is about a delivery that is not the current one.');
  expect(flowing).toMatch(
    /delivery\.held from host Holding\. A dialog needs .* stopped\.delivering → stopped\.held reason: none → dialog/,
  );
  expect(flowing).toMatch(/Host ended The replay of \d+ steps matches the record\. $/);
});

test('flags the step at which the record differs, and a context that differs at the end', async () => {
  const { user, recorder, session } = recorded();
  session.resumes(START + 2 * HOUR);
  recorder.db.$client.exec(`
    update events set state_after = 'stopped.held' where type = 'probe.finished';
    update sessions set context = json_set(context, '$.refusals', 3)`);
  const trace: Trace = await user.json(['inspect']);
  expect(trace.steps.filter(({ mismatch }) => mismatch)).toMatchObject([
    { type: 'probe.finished', mismatch: 'The chart leads to stopped.delivering, but the record has stopped.held.' },
  ]);
  expect(trace.drift).toEqual([{ field: 'refusals', from: 0, to: 3 }]);
  expect(await user.ok(['inspect', '--text'])).toContain('The replay differs from the record at 1 of');
});

test('a page gets the latest steps of a long session, and then only new ones', async () => {
  const { user, recorder, session } = recorded();
  recorder.bus.transaction(() => {
    for (let count = 0; count < PAGE_STEPS; count++) session.event(START + HOUR, { type: 'host.gone' });
  });
  const { url } = await serve(user, ['inspect']);
  const first: Trace = JSON.parse((await ask(`${url}api/trace`)).body);
  expect(first.steps).toHaveLength(PAGE_STEPS);
  expect(first).toMatchObject({ stepCount: user.events().length, mismatchCount: 0, drift: [] });
  session.event(START + HOUR, { type: 'wait.cancelled' }, 'owner');
  const next: Trace = JSON.parse((await ask(`${url}api/trace?after=${first.steps.at(-1)?.seq}`)).body);
  expect(next.steps).toMatchObject([{ type: 'wait.cancelled', actor: 'owner', after: 'active.running' }]);
});

test('a report names the channel of a remote command, and not the account that sent it', async () => {
  const { user, session } = recorded();
  session.event(START + HOUR, { type: 'resume.requested' }, 'telegram:700800900');
  const { steps }: Trace = await user.json(['inspect']);
  expect(steps.at(-1)).toMatchObject({ actor: 'telegram', text: 'Resume requested by telegram' });
});

test('refuses what it cannot do, and overwrites nothing', async () => {
  const { user } = recorded();
  writeFileSync(join(user.project, 'notes.md'), 'mine');
  const refusals: [string[], number, string][] = [
    [['nobody'], 1, 'No session is called "nobody"'],
    [['--text', '--json'], 2, '--text and --json do not go together'],
    [['--out', 'notes.md'], 1, 'it exists already'],
    [['--out', 'missing/report.html'], 1, 'its folder does not exist'],
  ];
  for (const [args, code, cause] of refusals) {
    expect(await user.acca(['inspect', ...args])).toMatchObject({ code, stderr: expect.stringContaining(cause) });
  }
  expect(readFileSync(join(user.project, 'notes.md'), 'utf8')).toBe('mine');
  expect(await forThisTest(new Sandbox()).acca(['inspect'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('acca run claude'),
  });
});
