import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { antigravity } from '@acca/agents/antigravity/adapter';
import { describe, expect, it } from 'vitest';
import { forThisTest } from '../support/per-test';
import { kill, signal } from '../support/sandbox';
import { StandInSandbox } from '../support/stand-in';
import type { Traits } from '../support/stand-ins/agy-conversation';
import { until } from '../support/until';

const installed = (traits?: Partial<Traits>) => forThisTest(new StandInSandbox()).installAntigravity(traits);

/** A session in a limit that lasts until the test ends it. */
async function limited(traits?: Partial<Traits>, args = ['-i', 'the task']): Promise<StandInSandbox> {
  const box = await installed(traits);
  box.refuse(3600);
  await box.detached(['agy', ...args]);
  await box.reaches('WAITING');
  return box;
}

async function resumeNow(box: StandInSandbox): Promise<void> {
  box.allow();
  await box.acca(['resume-now']);
}

describe('Antigravity at its prompt', () => {
  it("is continued once, while another model's quota is used up", async () => {
    const box = await installed();
    const window = box.terminal(['run', 'antigravity']);
    await window.shows('? for shortcuts');
    box.refuseOnce(3);
    await window.submit('the task');
    await box.expectOneContinue();
    expect(box.eventsOf('stop.confirmed')).toMatchObject([
      { event: { stop: { cause: 'limit', window: 'five_hour_gemini' } } },
    ]);
    expect(box.session()?.conversationId).toBe(box.requests()[0]?.conversationId);
  });

  it('keeps the time at which the countdown was first seen when the screen is drawn again', async () => {
    const box = await limited();
    const { resetAt } = (await box.reaches('WAITING')).context;
    expect(resetAt).toBeCloseTo((box.requests()[0]?.at ?? 0) + 3600_000, -4.5);
    const window = box.terminal(['attach']);
    await window.shows('Resets in');
    window.resize(40, 30);
    await window.shows(/upgrade\s*\n\s*your|Please\s*\n\s*upgrade/);
    window.type('\r');
    await resumeNow(box);
    await box.expectOneContinue();
    expect(box.eventsOf('stop.confirmed')).toHaveLength(1);
  });

  it('takes a reply that quotes the message for no stop', async () => {
    const box = await installed();
    await box.detached(['agy', '-i', 'SAY ⚠ Individual quota reached. Resets in 4h31m7s.']);
    await box.sees('turn.accepted');
    expect(box.eventsOf('turn.failed')).toEqual([]);
  });

  it('is revived after a reboot by the id from its hook, with its flags and without its first prompt', async () => {
    const box = await limited({}, ['--model', 'gemini-pro', '-i', 'the task']);
    await box.reboot();
    await resumeNow(box);
    await box.expectOneContinue();
    expect(box.served()[0]?.args.join(' ')).toMatch(/--model gemini-pro --conversation=[\w-]{36}$/);
    expect(box.eventsOf('stop.confirmed')).toHaveLength(1);
  });

  it('is revived without hooks by the id in the line that it prints as it exits', async () => {
    const box = await limited({ hasHooks: false });
    signal(box.session()?.agentProcess, 'SIGTERM');
    await box.sees('conversation.identified');
    await resumeNow(box);
    await box.expectOneContinue();
  });

  it('is given no folder to work in but its own, when that is hidden', async () => {
    const box = await installed();
    await box.ok(['run', 'agy', '-p', 'the task'], { cwd: box.folder('.config') });
    expect(box.served()).toMatchObject([{ args: ['-p', 'the task'] }]);
  });

  it('leaves no hook folder behind', async () => {
    const box = await limited();
    const folders = () => readdirSync(box.folder('tmp')).filter((name) => name.startsWith('acca-hooks'));
    expect(folders()).toHaveLength(1);
    await box.ok(['stop']);
    await until('an empty folder', () => folders().length === 0);
  });
});

describe('no new conversation is started in place of one', () => {
  async function expectBlocked(box: StandInSandbox): Promise<void> {
    await kill(box.session()?.agentProcess);
    await resumeNow(box);
    await box.sessionWhere(({ context }) => context.reason === 'no_conversation');
    expect(box.served()).toEqual([]);
  }

  it('whose id was never told, though its file is there', async () =>
    expectBlocked(await limited({ hasHooks: false })));

  it('whose file is gone', async () => {
    const box = await limited();
    rmSync(join(box.home, `.gemini/antigravity-cli/conversations/${box.session()?.conversationId}.db`));
    await expectBlocked(box);
  });

  it('that the CLI does not find', async () => expectBlocked(await limited({ forgets: true })));
});

describe('Antigravity in print mode is continued once, and ends well', () => {
  it.each([
    ['1.0.16', 'exit 0 and no output', []],
    ['1.2.2', 'exit 0 and an error in its result', ['--output-format', 'json']],
    ['1.3.6', 'exit 3 and AGY_ERROR', []],
    ['1.5.23', 'exit 3 in a stream', ['--output-format', 'stream-json']],
  ])('version %s, with %s', async (version, _, flags) => {
    const box = await installed({ version });
    box.refuseOnce(1);
    expect(await box.acca(['run', 'agy', '-p', 'the task', ...flags])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('Done.'),
    });
    await box.expectOneContinue();
    expect(box.eventsOf('reset.estimated')).toMatchObject([{ event: { resetSource: 'exact' } }]);
  });
});

describe("Antigravity's quota", () => {
  const probe = (box: StandInSandbox) =>
    antigravity.probeUsage({
      command: join(box.folder('bin'), 'agy'),
      env: box.env,
      cwd: box.project,
      signal: AbortSignal.timeout(30_000),
    });

  it.each(['1.1.11', '1.5.22', '1.10.0'])('is read through the usage command of version %s', async (version) => {
    const box = await installed({ version });
    const resetsAt = box.refuse(600);
    expect((await probe(box))?.windows).toEqual([
      { window: 'five_hour_gemini', usedPercent: 100, resetsAt },
      { window: 'seven_day_3p', usedPercent: 100, resetsAt: Date.UTC(2099, 0) },
    ]);
    expect(box.requests()).toEqual([]);
  });

  it('is not asked of a version that would take the question for a prompt', async () => {
    const box = await installed({ version: '1.1.10' });
    expect(await probe(box)).toBeNull();
    expect(box.requests()).toEqual([]);
  });

  it('moves the wait when it is still out at the printed time', async () => {
    const box = await installed();
    const end = box.refuse(3600, 'limit', Date.now());
    await box.detached(['agy', '-i', 'the task']);
    await box.sessionWhere(({ context }) => (context.resetAt ?? 0) >= end);
    expect(box.requests()).toHaveLength(1);
  });
});
