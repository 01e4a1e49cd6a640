import { describe, expect, it } from 'vitest';
import { AGENTS_BIN } from '../support/claude';
import { expectNothingSent, expectOneContinue, realClaude } from '../support/claude-checks';
import { until } from '../support/until';

const ARMED = /continuing (automatically|shortly).*esc to cancel/i;

describe('acca sends the real Claude Code nothing', () => {
  it('after acca cancel, which also disarms its own auto-continue', async () => {
    const box = await realClaude();
    const window = await box.openLimited(8);
    await window.shows(ARMED);
    await box.ok(['cancel']);
    await window.shows('Automatic continue cancelled');
    await expectNothingSent(box);
    expect(box.session()?.state).toBe('active.running');
  });

  it('after the user cancelled its own auto-continue', async () => {
    const box = await realClaude();
    const window = await box.openLimited(8);
    await window.shows(ARMED);
    window.type('\x1b');
    await box.sees('builtin.cancelled');
    await expectNothingSent(box);
  });

  it('after the user quit and let the wait go', async () => {
    const box = await realClaude();
    const window = await box.openLimited(8);
    await window.submit('/exit');
    await window.shows('[y/N]');
    window.type('\r');
    expect(await window.exited).toBe(0);
    await expectNothingSent(box);
    expect(box.session()?.state).toBe('exited');
  });

  it('when the user continued first', async () => {
    const box = await realClaude();
    const window = await box.openLimited(8);
    box.provider.override = (prompt) => (prompt === 'go on' ? 'ok' : undefined);
    await window.submit('go on');
    expect((await box.reaches('RESUMED')).context.resumedBy).toBe('other');
    await expectNothingSent(box);
  });

  it('when another terminal continued the conversation first', async () => {
    const box = await realClaude();
    await box.openLimited(12);
    box.provider.override = (prompt) => (prompt === 'go on' ? 'ok' : undefined);
    await box.window(`${AGENTS_BIN}/claude`, ['-p', '--resume', box.session()?.conversationId ?? '', 'go on']).exited;
    await box.reaches('RESUMED');
    await expectNothingSent(box);
  });

  it('when its own auto-continue came first, while the daemon was down', async () => {
    const box = await realClaude();
    await box.openLimited(6);
    await box.ok(['daemon', 'stop']);
    await until("Claude Code's own continuation", () => box.provider.served.length > 0, 150_000);
    await box.ok(['daemon', 'start']);
    expect((await box.reaches('RESUMED')).context.resumedBy).toBe('other');
    expect(box.eventsOf('delivery.sent')).toEqual([]);
    expect(box.provider.served).toHaveLength(1);
  });

  it('under --ask, until resume-now', async () => {
    const box = await realClaude();
    const window = await box.openLimited(6, ['--ask', 'claude']);
    await window.shows('Automatic continue cancelled');
    expect((await box.reaches('BLOCKED')).context.reason).toBe('ask');
    await expectNothingSent(box);
    await box.ok(['resume-now']);
    await expectOneContinue(box);
  });
});

it('keeps the wait of a user who quits and says yes', async () => {
  const box = await realClaude();
  const window = await box.openLimited(8);
  await window.submit('/exit');
  await window.shows('[y/N]');
  window.type('y\r');
  await window.shows('The wait is kept');
  await expectOneContinue(box);
});
