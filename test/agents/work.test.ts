import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { CardDetail } from '@acca/protocol/work-views';
import { describe, expect, it } from 'vitest';
import { ClaudeSandbox } from '../support/claude';
import { CodexSandbox, installCodex } from '../support/codex';
import { MockOpenAI } from '../support/mock-openai';
import { NtfyServer } from '../support/notice-servers';
import { installOpenCode, OpenCodeSandbox } from '../support/opencode';
import { forThisTest } from '../support/per-test';
import type { Sandbox } from '../support/sandbox';
import { CONTINUE } from '../support/simulated';
import { until } from '../support/until';
import { cardIn, cardReaches, gitIn, shiftOf, withRepository } from '../support/work';

const PATIENCE_MS = 90_000;
const LONG = { timeout: 240_000 };
const HANDOFF = ['handoff', 'Move auth to sessions', '--next', 'Port the login test'];

function writes(file: string): string {
  return `TOOL Write ${JSON.stringify({ file_path: file, content: 'edited\n' })}`;
}

function edited(card: CardDetail | null, file: string): string {
  return readFileSync(join(card?.attempts[0]?.folder ?? '', file), 'utf8');
}

function turnWith(box: Sandbox & { provider: { served: { prompt: string; body: string }[] } }, prompt: string) {
  const look = () => box.provider.served.find((turn) => turn.prompt.includes(prompt));
  return until(() => `a turn with "${prompt}" in:\n${box.story()}`, look, PATIENCE_MS);
}

describe('the brief reaches the provider in a new conversation and after compaction', () => {
  it('with Claude Code, which writes the next handoff itself', LONG, async () => {
    const box = withRepository(await forThisTest(new ClaudeSandbox()).prepare());
    await box.ok(HANDOFF);
    const window = await box.open(['claude', '--allowedTools', 'Bash(acca handoff:*)']);
    await window.submit('RUN acca handoff "Ship it" --next "Tag it"');
    expect((await turnWith(box, 'RUN acca')).body).toMatch(/Handoff by owner.*Move auth to sessions.*Port the login/);
    await window.shows('Mock reply.', PATIENCE_MS);
    await box.sessionWhere(({ context }) => context.activity === 'idle');
    await window.submit('/compact');
    await window.shows(/compacted/i, PATIENCE_MS);
    await window.submit('what now');
    const { body } = await turnWith(box, 'what now');
    expect(body).toMatch(/Handoff by session \w+.*Plan: Ship it.*Next: Tag it/);
    expect(body).not.toContain('Move auth to sessions');
  });

  it('with Codex, which writes the next handoff itself', LONG, async () => {
    const box = withRepository(await forThisTest(new CodexSandbox()).prepare());
    await box.ok(HANDOFF);
    const window = await box.open(['--sandbox', 'danger-full-access']);
    await box.submit(window, 'RUN acca handoff "Ship it" --next "Tag it"');
    expect((await turnWith(box, 'RUN acca')).body).toMatch(/Handoff by owner.*Move auth to sessions.*Port the login/);
    await window.shows('Mock reply.', PATIENCE_MS);
    await box.sessionWhere(({ context }) => context.activity === 'idle');
    await box.submit(window, '/compact');
    await window.shows(/compacted/i, PATIENCE_MS);
    await box.submit(window, 'what now');
    expect((await turnWith(box, 'what now')).body).toMatch(/Handoff by session \w+.*Plan: Ship it.*Next: Tag it/);
  });
});

describe('real workers', () => {
  it('Claude Code and Codex each edit their own worktree, on their own flags, and can be continued', LONG, async () => {
    const box = withRepository(await forThisTest(new ClaudeSandbox()).prepare());
    const openai = await forThisTest(new MockOpenAI()).listen();
    installCodex(box, openai);
    box.configure('[workers.claude]\nmodel = "claude-opus-4-6"\n[workers.codex]\nmodel = "gpt-other"');
    await box.ok(['task', 'add', writes('one.txt'), '--to', 'claude']);
    await box.ok(['task', 'add', 'RUN echo edited > two.txt', '--to', 'codex']);
    const { cards } = await box.json(['dispatch', 'a', 'b', '--wait', '--effort', 'low']);
    const inReview = { status: 'ready-for-review', report: { text: 'Mock reply.' } };
    expect(cards).toMatchObject([inReview, inReview]);
    expect([edited(cards[0], 'one.txt'), edited(cards[1], 'two.txt')]).toEqual(['edited\n', 'edited\n']);
    expect(shiftOf(box).mostAtOnce).toBe(2);
    expect(gitIn(box, box.project, 'status', '--porcelain')).toBe('');
    expect(gitIn(box, box.project, 'rev-list', '--count', '--all')).toBe('1');

    const continued = await box.json(['dispatch', 'a', 'b', '--wait', '--say', 'SAY once more']);
    expect(continued.cards).toMatchObject([{ report: { text: 'once more' } }, { report: { text: 'once more' } }]);
    for (const [{ served }, model] of [
      [box.provider, 'claude-opus-4-6'],
      [openai, 'gpt-other'],
    ] as const) {
      expect(new Set(served.map(({ conversationId }) => conversationId)).size).toBe(1);
      expect(served.map((turn) => [turn.model, /"effort":"low"/.test(turn.body)])).toEqual(
        Array(3).fill([model, true]),
      );
    }
  });

  it('that reach outside their worktree are denied, and block their cards', LONG, async () => {
    const box = withRepository(await forThisTest(new ClaudeSandbox()).prepare());
    installCodex(box, await forThisTest(new MockOpenAI()).listen());
    await box.ok(['task', 'add', writes(join(box.project, 'out.txt')), '--to', 'claude']);
    await box.ok(['task', 'add', 'RUN echo edited > out.txt', '--to', 'codex', '--mode', 'review']);
    await box.ok(['task', 'add', 'RUN acca report "in my own words"', '--to', 'claude']);
    const { stdout } = await box.acca(['dispatch', 'a', 'b', 'c', '--wait', '--json']);
    expect(JSON.parse(stdout).cards).toMatchObject([
      { outcome: 'denied', attempts: [{ detail: `Denied: Write(${join(box.project, 'out.txt')}).` }] },
      { outcome: 'denied', attempts: [{ changed: [] }] },
      { outcome: 'succeeded', report: { text: 'in my own words' } },
    ]);
    expect(existsSync(join(box.project, 'out.txt'))).toBe(false);
  });

  it('OpenCode is denied a command, and is continued to an edit on its model and effort', LONG, async () => {
    const box = withRepository(await forThisTest(new OpenCodeSandbox()).prepare());
    const models = { m2: { variants: { high: { reasoningEffort: 'high' } } } };
    const options = { baseURL: `${box.provider.url}/v1`, apiKey: 'dummy' };
    const provider = { mock: { npm: '@ai-sdk/openai-compatible', options, models } };
    installOpenCode(box, box.provider, { settings: { provider } });
    await box.ok(['task', 'add', 'RUN touch ran.txt', '--to', 'opencode']);
    await box.acca(['dispatch', 'a', '--wait', '--model', 'mock/m2', '--effort', 'high']);
    expect(cardIn(box, 'a')).toMatchObject({ outcome: 'denied', attempts: [{ changed: [] }] });
    const write = `TOOL write ${JSON.stringify({ filePath: 'one.txt', content: 'edited\n' })}`;
    expect(await box.ok(['dispatch', 'a', '--wait', '--say', write])).toContain('Mock reply.\nChanged: one.txt');
    const { served } = box.provider;
    expect(new Set(served.map(({ conversationId }) => conversationId)).size).toBe(1);
    for (const { body } of served) expect(JSON.parse(body)).toMatchObject({ model: 'm2', reasoning_effort: 'high' });
  });

  it("OpenCode keeps its owner's rules against edits, from the file or from a variable", LONG, async () => {
    const permission = { edit: { '*': 'allow', '*secret.txt': 'deny' } };
    const box = withRepository(await forThisTest(new OpenCodeSandbox()).prepare({ permission }));
    for (const filePath of ['secret.txt', 'open.txt', 'other.txt']) {
      await box.ok([
        'task',
        'add',
        `TOOL write ${JSON.stringify({ filePath, content: 'edited\n' })}`,
        '--to',
        'opencode',
      ]);
    }
    await box.acca(['dispatch', 'a', '--wait']);
    await box.acca(['dispatch', 'b', '--wait']);
    const OPENCODE_PERMISSION = JSON.stringify({ edit: { '*other.txt': 'deny' } });
    await box.acca(['dispatch', 'c', '--wait'], { env: { OPENCODE_PERMISSION } });
    expect(['a', 'b', 'c'].map((id) => cardIn(box, id))).toMatchObject([
      { outcome: 'denied', attempts: [{ changed: [] }] },
      { outcome: 'succeeded', attempts: [{ changed: ['open.txt'] }] },
      { outcome: 'denied', attempts: [{ changed: [] }] },
    ]);
    await box.ok(['task', 'set', 'c', '--mode', 'review']);
    await box.acca(['dispatch', 'c', '--wait'], { env: { OPENCODE_PERMISSION: '{"edit":"allow"}' } });
    expect(cardIn(box, 'c')?.attempts[1]).toMatchObject({ state: 'ended', changed: [] });
  });

  it('work a night shift through a limit, a reboot and a second limit in mid-task', LONG, async () => {
    const box = withRepository(await forThisTest(new ClaudeSandbox()).prepare());
    const ntfy = forThisTest(await new NtfyServer().start());
    Object.assign(box.env, ntfy.variables());
    const cards = { a: ['4'], b: ['1'], c: ['3'], d: ['2'], e: ['0', '--after', 'a'] };
    for (const [id, options] of Object.entries(cards)) {
      await box.ok(['task', 'add', writes(`${id}.txt`), '--priority', ...options]);
    }
    box.provider.set('limit', 15);
    box.provider.override = (prompt) => {
      if (!prompt.includes('e.txt')) return undefined;
      // This turn is served, and the one that follows its edit is not.
      box.provider.set('limit', 3);
      return 'ok';
    };
    await box.ok(['dispatch', ...Object.keys(cards), '--agent', 'claude']);
    // A reboot blocks a worker that is in mid-turn, so both have to be waiting first.
    await box.sees('reset.estimated', { count: 2, timeoutMs: PATIENCE_MS });
    const firstReset = box.provider.reset;
    await box.reboot();
    await box.ok(['daemon', 'start']);
    await cardReaches(box, 'e', 'ready-for-review');
    expect(shiftOf(box)).toEqual({ order: ['b', 'd', 'c', 'a', 'e'], mostAtOnce: 2 });
    expect(box.provider.served[0]?.at).toBeGreaterThanOrEqual(firstReset);
    const ofLast = box.provider.turns.find(({ prompt }) => prompt.includes('e.txt'))?.conversationId;
    expect(box.provider.turns.filter(({ conversationId }) => conversationId === ofLast)).toMatchObject([
      { served: true },
      { served: false, prompt: '[tool result]' },
      { served: true, prompt: expect.stringMatching(CONTINUE) },
    ]);
    expect(['a.txt', 'e.txt'].map((file) => edited(cardIn(box, 'e'), file))).toEqual(['edited\n', 'edited\n']);
    const noticed = () => ntfy.published.flatMap(({ message }) => [...message.matchAll(/acca task show (\w)/g)]);
    await until(
      () => `five notices in ${JSON.stringify(ntfy.published)}`,
      () => noticed().length >= 5,
    );
    expect(
      noticed()
        .map(([, id]) => id)
        .sort(),
    ).toEqual(Object.keys(cards));
  });
});
