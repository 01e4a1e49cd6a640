import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import type { ClaudeSandbox } from '../support/claude';
import { expectOneContinue, realClaude } from '../support/claude-checks';
import type { TerminalWindow } from '../support/terminal';

const BANNER = "You've hit your 5-hour limit · resets 2:04pm (America/New_York)";
const NO_RETRIES = { env: { CLAUDE_CODE_MAX_RETRIES: '0' } };

/** A later turn that is seen to its end shows that all before it has been read. */
async function expectNoStop(box: ClaudeSandbox, window: TerminalWindow) {
  await box.sessionWhere(({ context }) => context.activity === 'idle');
  const accepted = box.eventsOf('turn.accepted').length;
  await window.submit('SAY all is well');
  await box.sees('turn.accepted', { count: accepted + 1 });
  expect(box.eventsOf('turn.failed')).toEqual([]);
}

describe('with the real Claude Code, no stop is seen in', () => {
  it('a reply that quotes the banner, or a tool result that holds it', async () => {
    const box = await realClaude();
    writeFileSync(join(box.project, 'notes.txt'), `${BANNER}\n`);
    const window = await box.open(['claude', '--allowedTools', 'Bash']);
    await window.submit(`SAY ${BANNER}`);
    await window.shows(`● ${BANNER}`);
    await window.submit('RUN cat notes.txt');
    await window.shows('● Mock reply');
    await expectNoStop(box, window);
  });

  it.each(['warning', 'overage'] as const)('a turn that is served with %s', async (condition) => {
    const box = await realClaude();
    const window = await box.open();
    box.provider.set(condition);
    await window.submit('the task');
    await window.shows('● Mock reply');
    await expectNoStop(box, window);
  });

  it('an old banner that --resume draws again', async () => {
    const box = await realClaude();
    await box.openLimited(3600);
    await box.ok(['stop']);
    box.provider.set('ok');
    const window = box.terminal(['run', '--name', 'again', 'claude', '--resume', box.session()?.conversationId ?? '']);
    await window.shows("You've hit your 5-hour limit");
    await window.submit('SAY all is well');
    await box.sees('turn.accepted', { session: 'again' });
    expect(box.eventsOf('turn.failed', 'again')).toEqual([]);
  });

  it("a subagent's refusal while the main turn goes on", async () => {
    const box = await realClaude();
    const window = await box.open(['claude', '--permission-mode', 'default']);
    box.provider.override = (prompt) => (prompt === 'subtask' ? 'limit' : undefined);
    await window.submit('TOOL Agent {"description":"d","prompt":"subtask"}');
    await box.sees('subagent.failed');
    await window.shows(/hit your 5-hour limit[\s\S]*● Mock reply/);
    await expectNoStop(box, window);
  });
});

describe('a stop of the real Claude Code', () => {
  it.each(['out_of_credits', 'spend_cap'] as const)('by %s is waited out when a window resets', async (condition) => {
    const box = await realClaude();
    const window = await box.open();
    box.provider.set(condition, 5);
    await window.submit('the task');
    await expectOneContinue(box);
  });

  it.each([
    ['unauthorized', 'login'],
    ['no_credit', 'billing'],
  ] as const)('by %s is BLOCKED, with the remedy', async (condition, reason) => {
    const box = await realClaude();
    const window = await box.open(['claude'], NO_RETRIES);
    box.provider.set(condition);
    await window.submit('the task');
    expect((await box.reaches('BLOCKED')).context.reason).toBe(reason);
    expect((await box.json(['status'])).sessions[0].reason).toContain('acca resume-now');
  });

  it.each(['transient', 'overloaded', 'dropped'] as const)(
    'by a %s request is no limit, and is retried',
    async (condition) => {
      const box = await realClaude();
      const window = await box.open(['claude'], NO_RETRIES);
      box.provider.set(condition);
      await window.submit('the task');
      const { context } = await box.reaches('WAITING');
      expect(context).toMatchObject({ stop: { cause: 'transient' }, resetSource: 'backoff' });
      box.provider.set('ok');
      await box.ok(['resume-now']);
      await box.reaches('RESUMED');
      expect(box.provider.served).toHaveLength(1);
    },
  );

  it('that is refused again with a new reset waits for that one', async () => {
    const box = await realClaude();
    await box.openLimited(6);
    box.provider.set('limit', 4);
    await box.sees('reset.estimated', { count: 2 });
    expect(box.session()?.context).toMatchObject({ resetAt: box.provider.reset, resetSource: 'exact' });
    await box.reaches('RESUMED');
    expect(box.provider.turns.map(({ served }) => served)).toEqual([false, false, true]);
  });
});
