import { describe, expect, it } from 'vitest';
import { expectOneContinue, realClaude } from '../support/claude-checks';
import { kill } from '../support/sandbox';

describe('the real Claude Code is continued once, in its conversation', () => {
  it('at a live prompt, with its own auto-continue armed', async () => {
    const box = await realClaude();
    const window = await box.openLimited(7);
    await window.shows(/continuing (automatically|shortly)/i);
    expect(box.session()?.context).toMatchObject({ resetAt: box.provider.reset, resetSource: 'exact' });
    await expectOneContinue(box);
  });

  it('behind the limit menu, with its own auto-continue off', async () => {
    const box = await realClaude();
    const window = await box.openLimited(7, ['claude', '--settings', '{"autoContinueAtUsageLimit":false}']);
    await window.shows('Stop and wait for limit to reset');
    await expectOneContinue(box);
  });

  it('after it was killed', async () => {
    const box = await realClaude();
    const window = await box.openLimited(5);
    await kill(box.session()?.agentProcess);
    expect(await window.exited).toBe(137);
    expect(window.text).toContain('The wait is kept');
    await expectOneContinue(box);
  });

  it('after its terminal was closed', async () => {
    const box = await realClaude();
    await (await box.openLimited(5)).close();
    await expectOneContinue(box);
  });

  it('with all hooks disabled', async () => {
    const box = await realClaude({ disableAllHooks: true });
    await box.openLimited(5);
    await expectOneContinue(box);
  });

  it('after a reboot', async () => {
    const box = await realClaude();
    await box.openLimited(4);
    await box.reboot();
    await box.ok(['daemon', 'start']);
    await expectOneContinue(box);
  });
});
