import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { isRunning } from '@acca/platform/processes';
import { expect, it } from 'vitest';
import { movableClock } from '../support/clock';
import { forThisTest } from '../support/per-test';
import { kill, ROOT } from '../support/sandbox';
import { CONTINUE, SimulatedSandbox } from '../support/simulated';
import { until } from '../support/until';

const sandbox = () => forThisTest(new SimulatedSandbox());

it('an agent that was revived after a reboot is stopped once idle, since its terminal is gone', async () => {
  const box = sandbox();
  box.configure('[sessions]\nidle_grace = "1s"\n');
  box.refuse(3600);
  box.terminal(['run', 'simulated', 'the task']);
  await box.reaches('WAITING');
  await box.reboot();
  box.allow();
  await box.ok(['resume-now']);
  expect((await box.reaches('EXITED')).context.reason).toBe('reaped');
  expect(box.served()).toHaveLength(1);
});

it('a headless run that failed to its caller leaves no host', async () => {
  const box = sandbox();
  box.configure('[sessions]\nidle_grace = "1s"\n');
  box.refuse(3600, 'login');
  expect((await box.acca(['run', 'simulated', '-p', 'task'])).code).toBe(1);
  await box.sees('host.gone');
  expect(box.session()?.state).toBe('exited');
});

it('an agent that met a limit while the daemon was down is not taken for idle', async () => {
  const box = sandbox();
  const moveClock = movableClock(box);
  const window = box.terminal(['run', 'simulated', 'first']);
  await window.shows('Done');
  box.refuse(86_400);
  await window.close();
  await box.sessionWhere(({ context }) => context.terminal === 'closed' && context.activity === 'idle');
  await box.ok(['daemon', 'stop']);
  await box
    .window(process.execPath, [
      join(ROOT, 'dist/simulated.cjs'),
      '-p',
      '--session-id',
      box.session()?.conversationId ?? '',
      'task',
    ])
    .type('\x04');
  await until('the refusal', () => box.requests().length > 1);
  moveClock(3_600_000);
  await box.ok(['daemon', 'start']);
  expect((await box.reaches('WAITING')).context.procState).toBe('alive');
});

it('a host brings the daemon back for a retry, after the agent died on the continue text', async () => {
  const box = sandbox();
  box.configure('[resume]\ntext = "CRASH"\n');
  await box.startLimited(3600);
  box.allow();
  await box.ok(['resume-now']);
  await box.sees('process.exited');
  const { hostProcess } = await box.reaches('WAITING');
  await kill(box.daemon());
  await box.sees('daemon.started', { count: 2 });
  expect(hostProcess && isRunning(hostProcess)).toBe(true);
});

it('a host whose socket was removed can still be reached', async () => {
  const box = sandbox();
  await box.startLimited(3600);
  await box.ok(['daemon', 'stop']);
  rmSync(join(box.state, 'run', `${box.session()?.hostId}.sock`));
  box.allow();
  await box.ok(['resume-now']);
  await box.reaches('RESUMED');
  expect(box.eventsOf('process.started')).toHaveLength(1);
});

it('attach does not continue a stop that the conversation met while the session had ended', async () => {
  const box = sandbox();
  const id = await box.detached(['simulated', 'the task']);
  await box.sees('turn.accepted');
  await box.ok(['stop']);
  await box.sees('host.gone');
  box.refuse(3600);
  const outside = box.window(process.execPath, [
    join(ROOT, 'dist/simulated.cjs'),
    '--resume',
    box.session()?.conversationId ?? '',
    'outside',
  ]);
  await outside.shows('hit your');
  await outside.close();
  box.allow();
  const window = box.terminal(['attach', id]);
  await window.shows('Simulated agent');
  await window.submit('mine');
  await box.sees('turn.accepted', { count: 2 });
  expect(box.eventsOf('turn.failed')).toEqual([]);
});

it('queued text survives a quit whose wait is kept, and is erased if it is not', async () => {
  for (const answer of ['y', 'n']) {
    const box = sandbox();
    box.refuse(3600);
    const window = box.terminal(['run', 'simulated', 'the task']);
    await box.reaches('WAITING');
    await box.ok(['send', 'my text']);
    window.type('\x03');
    await window.shows('[y/N]');
    window.type(`${answer}\r`);
    await window.exited;
    box.allow();
    if (answer === 'y') await box.ok(['resume-now']);
    await box.sees(answer === 'y' ? 'turn.accepted' : 'message.dropped');
    expect(box.served().map(({ prompt }) => prompt)).toEqual(answer === 'y' ? ['my text'] : []);
  }
});

it('a wait moves to the session in which its conversation is opened again', async () => {
  const box = sandbox();
  const first = await box.startLimited(3600);
  await kill(box.session()?.agentProcess);
  const { conversationId, context } = await box.sessionWhere((session) => session.context.procState === 'exited');
  const second = await box.detached(['simulated', '--resume', conversationId ?? '']);
  expect((await box.reaches('WAITING', second)).context.resetAt).toBe(context.resetAt);
  expect(box.session(first)).toMatchObject({ state: 'exited', context: { reason: 'moved' } });
  box.allow();
  await box.ok(['resume-now']);
  await box.reaches('RESUMED', second);
  expect(box.served()).toMatchObject([{ conversationId, prompt: expect.stringMatching(CONTINUE) }]);
});
