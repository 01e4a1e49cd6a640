import { describe, expect, it } from 'vitest';
import { expectOneContinue } from '../support/one-continue';
import { OpenCodeSandbox } from '../support/opencode';
import { forThisTest } from '../support/per-test';
import { kill } from '../support/sandbox';
import { until } from '../support/until';

const prepared = () => forThisTest(new OpenCodeSandbox()).prepare();

describe('where the real OpenCode waits by itself', () => {
  it('acca shows the wait and types nothing', async () => {
    const box = await prepared();
    await box.openLimited(6, { condition: 'retry_after' });
    const { event } = box.eventsOf('stop.confirmed')[0] ?? {};
    expect(event).toMatchObject({
      stop: { cause: 'limit', agentRetries: true, resetAt: expect.closeTo(box.provider.reset + 1000, -4) },
    });
    expect((await box.reaches('RESUMED')).context.resumedBy).toBe('other');
    expect(box.provider.served).toMatchObject([{ prompt: 'the first task' }]);
    expect(box.eventsOf('delivery.sent')).toEqual([]);
  });

  it('it is continued once if it dies in the wait', async () => {
    const box = await prepared();
    await box.openLimited(8, { condition: 'retry_after', args: ['--model', 'mock/m2'] });
    await kill(box.session()?.agentProcess);
    await expectOneContinue(box);
    expect(box.provider.served[0]?.model).toBe('m2');
  });

  it('cancel ends its wait as well', async () => {
    const box = await prepared();
    const window = await box.openLimited(3600, { condition: 'retry_after' });
    await window.shows('retrying in');
    await box.ok(['cancel']);
    await until('the end of its wait', () => !window.text.includes('retrying in'));
    expect(box.session()).toMatchObject({ state: 'active.running', context: { procState: 'alive' } });
    expect(box.provider.turns).toHaveLength(1);
  });

  it('--ask ends a headless run in its sleep, and the owner continues it', async () => {
    const box = await prepared();
    box.provider.set('retry_after', 8);
    await box.ok(['run', '--detach', '--ask', 'opencode', 'run', 'the first task']);
    await box.sessionWhere(({ context }) => context.reason === 'ask', undefined, 90_000);
    expect(box.provider.served).toEqual([]);
    await box.ok(['resume-now']);
    await expectOneContinue(box);
  });

  it('a headless run is left to end by itself', async () => {
    const box = await prepared();
    box.provider.set('retry_after', 5);
    const { code, stdout } = await box.acca(['run', 'opencode', 'run', 'the first task']);
    expect({ code, stdout }).toEqual({ code: 0, stdout: 'Mock reply.\n' });
    expect(box.eventsOf('reset.estimated')).toHaveLength(1);
    expect(box.provider.served).toHaveLength(1);
    expect(box.eventsOf('delivery.sent')).toEqual([]);
  });
});

describe('where the real OpenCode gives up, it is continued once', () => {
  it('at a live prompt, at the reset in the reply that it ignored', async () => {
    const box = (await prepared()).hurryRetries();
    await box.openLimited(5, { isSent: true });
    expect(box.eventsOf('reset.estimated')[0]?.event).toMatchObject({
      resetAt: box.provider.reset,
      resetSource: 'exact',
    });
    await expectOneContinue(box);
  });

  it('by its screen alone, when plugins are off', async () => {
    const box = (await prepared()).hurryRetries();
    await box.openLimited(3600, { isSent: true, args: ['--pure'] });
    expect(box.eventsOf('stop.confirmed')).toMatchObject([{ event: { stop: { cause: 'limit', source: 'screen' } } }]);
    box.provider.set('ok');
    await box.ok(['resume-now']);
    await box.reaches('RESUMED');
    expect(box.provider.served).toHaveLength(1);
  });

  it('in `run`, which then ends well', async () => {
    const box = (await prepared()).hurryRetries();
    box.provider.set('limit', 5);
    const { code, stdout } = await box.acca(['run', 'opencode', 'run', '--format', 'json', 'the first task']);
    expect({ code, stdout }).toMatchObject({ code: 0, stdout: expect.stringContaining('"text":"Mock reply."') });
    await expectOneContinue(box);
  });
});
