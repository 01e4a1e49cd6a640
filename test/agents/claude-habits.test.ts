import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findTranscript } from '@acca/agents/claude/profile';
import { describe, expect, it } from 'vitest';
import { expectOneContinue, realClaude } from '../support/claude-checks';
import { kill, type Sandbox } from '../support/sandbox';
import { CONTINUE } from '../support/simulated';
import { until } from '../support/until';

const SHIFT_TAB = '\x1b[Z';

function transcriptOf(box: Sandbox): string {
  const path = findTranscript(join(box.home, '.claude'), box.project, box.session()?.conversationId ?? '');
  return path ? readFileSync(path, 'utf8') : '';
}

describe('a revived Claude Code keeps what the user chose after the launch', () => {
  it('the permission mode and the model, changed during the wait', async () => {
    const box = await realClaude();
    const window = await box.openLimited(3600, ['claude', '--permission-mode', 'acceptEdits', '--model', 'opus']);
    window.type(SHIFT_TAB);
    await window.shows('plan mode on');
    await window.submit('/model sonnet');
    await window.shows(/Set model to|Yes/);
    window.type('\r');
    await window.shows('Set model to');
    await until('the record of it', () => transcriptOf(box).includes('Set model to'));
    await kill(box.session()?.agentProcess);
    box.provider.set('ok');
    await box.ok(['resume-now']);
    await box.reaches('RESUMED');
    expect(await box.ok(['peek'])).toContain('plan mode on');
    expect(box.provider.served).toMatchObject([
      { prompt: expect.stringMatching(CONTINUE), model: expect.stringContaining('sonnet') },
    ]);
  });

  it('the permission mode of the last prompt, across a reboot', async () => {
    const box = await realClaude();
    const window = await box.open(['claude', '--permission-mode', 'acceptEdits']);
    window.type(SHIFT_TAB);
    await window.shows('plan mode on');
    box.provider.set('limit', 3);
    await window.submit('the task');
    await box.reaches('WAITING');
    await box.reboot();
    await box.ok(['daemon', 'start']);
    await box.reaches('RESUMED');
    expect(await box.ok(['peek'])).toContain('plan mode on');
  });
});

describe('the real Claude Code is continued', () => {
  it('from its transcript view', async () => {
    const box = await realClaude();
    const window = await box.openLimited(5);
    window.type('\x0f');
    await window.shows('Showing detailed transcript');
    await expectOneContinue(box);
  });

  it('with a text that scrolls its input box', async () => {
    const box = await realClaude();
    box.configure(`[resume]\ntext = "Continue the task${', and the next one'.repeat(40)}."\n`);
    (await box.openLimited(5)).resize(80, 24);
    await expectOneContinue(box);
  });

  it('in vim mode, from normal mode', async () => {
    const box = await realClaude({ editorMode: 'vim' });
    const window = await box.openLimited(5);
    await window.shows('INSERT');
    window.type('\x1b');
    await until('normal mode', () => !window.text.includes('INSERT'));
    await expectOneContinue(box);
  });

  it('with a draft that begins like a command, which comes back', async () => {
    const box = await realClaude();
    const window = await box.openLimited(5);
    window.type('/zzz later');
    await box.reaches('RESUMED');
    await window.shows(/Mock reply[\s\S]*❯.\/zzz later/);
    await expectOneContinue(box);
  });
});

it('cancel disarms its auto-continue behind a draft, and keeps the draft', async () => {
  const box = await realClaude();
  const window = await box.openLimited(3600);
  window.type('half a thought');
  await window.shows('half a thought');
  await box.ok(['cancel']);
  await window.shows(/Automatic continue cancelled[\s\S]*❯.half a thought/);
  expect(window.text).not.toMatch(/Continuing automatically/);
});

it('send runs a slash command once, and submits text that ends in a backslash', async () => {
  const box = await realClaude();
  await box.open();
  await box.ok(['send', 'see C:\\dir\\']);
  await until('the turn', () => box.provider.served[0]);
  await box.ok(['send', '/clear']);
  await box.sees('message.delivered', { count: 2 });
  expect(box.provider.served.map(({ prompt }) => prompt.trim())).toEqual(['see C:\\dir\\']);
  expect(box.eventsOf('delivery.sent')).toHaveLength(2);
});

it("a prompt that the user's own hook refuses is a failed attempt, and no new limit", async () => {
  const box = await realClaude({
    hooks: { UserPromptSubmit: [{ hooks: [{ type: 'command', command: 'grep -q refuse-me && exit 2 || exit 0' }] }] },
  });
  await box.openLimited(2);
  await box.ok(['send', 'refuse-me']);
  await box.sees('delivery.failed', { timeoutMs: 60_000 });
  await box.reaches('RESUMED', undefined, 60_000);
  expect(box.eventsOf('stop.confirmed')).toHaveLength(1);
});

it('a turn that is interrupted before its first word holds nothing up', async () => {
  const box = await realClaude();
  const window = await box.open();
  await window.submit('SLOW 60');
  await box.sessionWhere(({ context }) => context.activity === 'working' && box.provider.turns.length > 0);
  window.type('\x1b');
  await box.ok(['send', 'next']);
  expect((await until('the next turn', () => box.provider.served[1])).prompt).toBe('next');
});
