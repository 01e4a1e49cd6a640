import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { CodexSandbox } from '../support/codex';
import { expectOneContinue } from '../support/one-continue';
import { forThisTest } from '../support/per-test';
import { kill } from '../support/sandbox';

const prepared = (settings = {}) => forThisTest(new CodexSandbox()).prepare(settings);

describe('the real Codex is continued once, in its conversation', () => {
  it('at a live prompt, at the exact reset from its rollout', async () => {
    const box = await prepared();
    await box.openLimited(6, { condition: 'weekly' });
    expect(box.eventsOf('reset.estimated')[0]?.event).toMatchObject({
      resetAt: box.provider.reset,
      resetSource: 'exact',
    });
    expect(box.eventsOf('stop.confirmed')[0]?.event).toMatchObject({
      stop: { source: 'transcript', window: 'seven_day' },
    });
    await expectOneContinue(box);
    expect(existsSync(join(box.home, '.codex/app-server-control'))).toBe(false);
  });

  it('in a terminal that tells its colours, where the prompt is drawn otherwise', async () => {
    const box = await prepared();
    box.answersColours = true;
    await box.openLimited(2, { isSent: true });
    await expectOneContinue(box);
  });

  it('after it was killed, with the old message on the resumed screen', async () => {
    const box = await prepared();
    await box.openLimited(6, { args: ['-m', 'gpt-6-luna', '-c', 'model_reasoning_effort="low"'] });
    await kill(box.session()?.agentProcess);
    await expectOneContinue(box);
    expect(JSON.parse(box.provider.served[0]?.body ?? '')).toMatchObject({
      model: 'gpt-6-luna',
      reasoning: { effort: 'low' },
    });
    expect(box.eventsOf('stop.confirmed')).toHaveLength(1);
  });

  it('after a reboot', async () => {
    const box = await prepared();
    await box.openLimited(6);
    await box.reboot();
    await box.ok(['daemon', 'start']);
    await expectOneContinue(box);
  });

  it.runIf(process.platform === 'linux')('with hooks turned off', async () => {
    const box = await prepared();
    await box.openLimited(2, { isSent: true, args: ['--disable', 'hooks'] });
    await expectOneContinue(box);
  });

  it.each([[[]], [['--json']]])('in `exec` %j, which then ends well', async (flags) => {
    const box = await prepared();
    box.provider.set('limit', 2);
    const { code, stdout } = await box.acca([
      'run',
      'codex',
      'exec',
      '--skip-git-repo-check',
      '-s',
      'read-only',
      ...flags,
      'the first task',
    ]);
    expect({ code, stdout }).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(flags.length ? '"text":"Mock reply."' : 'Mock reply.'),
    });
    await expectOneContinue(box);
  });
});
