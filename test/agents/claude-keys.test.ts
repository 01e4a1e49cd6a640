import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { expectOneContinue, realClaude } from '../support/claude-checks';
import { kill } from '../support/sandbox';
import { CONTINUE } from '../support/simulated';
import { until } from '../support/until';

const DOWN = '\x1b[B';

describe('keys reach the real Claude Code only at its prompt', () => {
  it('keeps a half-typed draft, and does not send it', async () => {
    const box = await realClaude();
    const window = await box.openLimited(5);
    window.type('my unfinished thought');
    await box.reaches('RESUMED');
    await window.shows(/Mock reply[\s\S]*❯.my unfinished thought/);
    expect(box.provider.turns.some(({ body }) => body.includes('unfinished'))).toBe(false);
    await expectOneContinue(box);
  });

  it('waits for a user who is typing at the reset', async () => {
    const box = await realClaude();
    const window = await box.openLimited(4);
    let typed = '';
    const typist = setInterval(() => {
      typed += 'x';
      window.type('x');
    }, 300);
    await box.sessionWhere(({ context }) => context.reason === 'typing').finally(() => clearInterval(typist));
    expect(box.provider.served).toEqual([]);
    await box.reaches('RESUMED');
    await window.shows(new RegExp(`Mock reply[\\s\\S]*❯.${typed}\\s`));
    await expectOneContinue(box);
  });

  it('closes an information dialog that was left open', async () => {
    const box = await realClaude();
    const window = await box.openLimited(8);
    await window.submit('/usage');
    await window.shows(/esc to (close|cancel)/i);
    await expectOneContinue(box);
  });

  it('buys nothing from a limit menu that has a paid row selected', async () => {
    const box = await realClaude({ autoContinueAtUsageLimit: false });
    const window = await box.openLimited(6);
    await window.shows('Upgrade your plan');
    for (let row = 2; !/❯ \d\. Upgrade your plan/.test(window.text); row++) {
      window.type(DOWN);
      await window.shows(`❯ ${row}.`);
    }
    await expectOneContinue(box);
    expect(window.raw).not.toMatch(/claude\.(ai|com)\/upgrade/);
  });

  it('leaves a permission dialog alone, and sends once it is answered', async () => {
    const box = await realClaude();
    const window = await box.open(['claude', '--permission-mode', 'default']);
    await window.submit('RUN touch approved');
    await window.shows('Do you want to proceed?');
    await box.ok(['send', 'next task']);
    await box.sessionWhere(({ context }) => context.reason === 'permission');
    expect(await box.ok(['peek'])).toContain('Do you want to proceed?');
    expect(existsSync(join(box.project, 'approved'))).toBe(false);
    window.type('\r');
    await box.sees('message.delivered');
    await until('the queued prompt', () => box.provider.served.length === 3);
    expect(box.provider.served.map(({ prompt }) => prompt)).toEqual([
      'RUN touch approved',
      '[tool result]',
      'next task',
    ]);
  });

  it('is BLOCKED by a trust dialog, and goes ahead once a person has answered it', async () => {
    const box = await realClaude();
    await box.openLimited(5);
    await kill(box.session()?.agentProcess);
    const path = join(box.home, '.claude.json');
    writeFileSync(path, JSON.stringify({ ...JSON.parse(readFileSync(path, 'utf8')), projects: {} }));
    expect((await box.reaches('BLOCKED')).context.reason).toBe('dialog');
    const window = box.terminal(['attach']);
    await window.shows(/❯ (\d\. )?No, exit/);
    window.type(DOWN);
    await window.shows(/❯ (\d\. )?Yes/);
    window.type('\r');
    await expectOneContinue(box);
  });

  it("sends the owner's queued text in place of the continue text", async () => {
    const box = await realClaude();
    await box.openLimited(5);
    const text = `first line\nsecond line ${'long '.repeat(400)}end`;
    expect(await box.ok(['send', text])).toContain('Queued');
    await box.reaches('RESUMED');
    expect(box.provider.served).toHaveLength(1);
    expect(box.provider.served[0]?.prompt).toContain(text);
    expect(box.provider.turns.some(({ prompt }) => CONTINUE.test(prompt))).toBe(false);
  });
});
