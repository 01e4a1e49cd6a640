import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { codex } from '@acca/agents/codex/adapter';
import { describe, expect, it } from 'vitest';
import { AGENTS_BIN } from '../support/claude';
import { CodexSandbox } from '../support/codex';
import { expectOneContinue } from '../support/one-continue';
import { forThisTest } from '../support/per-test';

const prepared = (settings = {}) => forThisTest(new CodexSandbox()).prepare(settings);
const NO_POPUP = { notice: { hide_rate_limit_model_nudge: true } };

/** After a turn that nears the limit, only about every other Codex offers another model. */
async function withPopup(): Promise<CodexSandbox | null> {
  for (let attempt = 0; attempt < 10; attempt++) {
    const box = await prepared();
    box.provider.usedPercent = 96;
    const window = await box.open();
    await box.submit(window, 'warm up');
    await box.sees('turn.accepted');
    if (
      await window.shows('Approaching rate limits', 2000).then(
        () => true,
        () => false,
      )
    )
      return box;
    await box.ok(['stop']);
  }
  return null;
}

describe('the real Codex', () => {
  it('keeps its model when its popup offers another', async ({ skip }) => {
    const box = (await withPopup()) ?? skip('Codex never showed its popup.');
    box.provider.set('limit', 3);
    await box.ok(['send', box.session()?.id ?? '', 'the first task']);
    await box.reaches('RESUMED');
    expect(box.provider.turns.map(({ prompt }) => prompt.slice(0, 14))).toEqual([
      'warm up',
      'the first task',
      'Continue the t',
    ]);
    expect(new Set(box.provider.turns.map(({ model }) => model)).size).toBe(1);
  });

  it('is blocked by a billing error, which has the code of a limit', async () => {
    const box = await prepared();
    box.provider.set('no_credit');
    await box.ok(['run', '--detach', 'codex', 'the first task']);
    expect((await box.reaches('BLOCKED')).context).toMatchObject({ reason: 'billing', resetAt: null });
  });

  it('is not stopped by a reply that quotes its message', async () => {
    const box = await prepared();
    await box.submit(await box.open(), 'SAY ■ You’ve hit your usage limit. Try again later.');
    await box.sees('turn.accepted');
    await box.sessionWhere(({ context }) => context.activity === 'idle');
    expect(box.eventsOf('turn.failed')).toEqual([]);
  });

  it('keeps a draft, and is continued once that is cleared', async () => {
    const box = await prepared(NO_POPUP);
    const window = await box.openLimited(4);
    window.type('\x1b[200~half a thought\x1b[201~');
    await box.sessionWhere(({ context }) => context.reason === 'draft');
    expect(box.provider.served).toEqual([]);
    window.type('\x7f'.repeat(14));
    await expectOneContinue(box);
  });

  it('is continued after a `/status` that was sent during the wait, which leaves a panel open', async () => {
    const box = await prepared(NO_POPUP);
    await box.openLimited(3600, { isSent: true });
    await box.ok(['send', '/status']);
    box.provider.set('ok');
    await box.ok(['resume-now']);
    await box.sees('turn.accepted');
    expect(box.provider.served).toMatchObject([{ prompt: expect.stringMatching(/^Continue the task/) }]);
  });

  it('is not continued in a new conversation that its user opened during the wait', async () => {
    const box = await prepared(NO_POPUP);
    const window = await box.openLimited(3600);
    await window.shows('hit your usage limit');
    await box.submit(window, '/new');
    expect((await box.reaches('RUNNING')).context).toMatchObject({ reason: 'cancelled', resetAt: null });
  });

  it("runs its user's own hooks beside acca's, and its settings stay as they were", async () => {
    const box = await prepared();
    const mark = join(box.root, 'own-hook');
    const hooks = { SessionStart: [{ hooks: [{ type: 'command', command: `echo ran > ${mark}` }] }] };
    writeFileSync(join(box.home, '.codex/hooks.json'), JSON.stringify({ hooks }));
    const settings = readFileSync(join(box.home, '.codex/config.toml'), 'utf8');
    await box.ok([
      'run',
      'codex',
      'exec',
      '--skip-git-repo-check',
      '--dangerously-bypass-hook-trust',
      'the first task',
    ]);
    expect(readFileSync(mark, 'utf8')).toBe('ran\n');
    expect(readFileSync(join(box.home, '.codex/config.toml'), 'utf8')).toBe(settings);
  });

  it('tells its quota through its app server, with no model call', async () => {
    const box = await prepared();
    const probe = () =>
      codex.probeUsage({
        command: join(AGENTS_BIN, 'codex'),
        env: box.env,
        cwd: box.project,
        signal: AbortSignal.timeout(60_000),
      });
    expect(await probe()).toMatchObject({
      allowed: true,
      windows: [
        { window: 'five_hour', usedPercent: 12 },
        { window: 'seven_day', usedPercent: 20 },
      ],
    });
    expect(box.provider.turns).toEqual([]);
    await box.openLimited(3600, { condition: 'weekly' });
    expect(await probe()).toMatchObject({
      allowed: false,
      windows: [{}, { usedPercent: 100, resetsAt: box.provider.reset }],
    });
  });
});
