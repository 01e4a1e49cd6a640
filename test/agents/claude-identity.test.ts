import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { CLAUDE_READY, installClaude } from '../support/claude';
import { expectOneContinue, realClaude } from '../support/claude-checks';
import { MockAnthropic } from '../support/mock-anthropic';
import { forThisTest } from '../support/per-test';
import { kill } from '../support/sandbox';
import { CONTINUE } from '../support/simulated';
import { until } from '../support/until';

describe('the real Claude Code is revived as it was', () => {
  it.each([{}, { disableAllHooks: true }])(
    'in the conversation that /clear began, with settings %j',
    async (settings) => {
      const box = await realClaude(settings);
      const window = await box.open();
      await window.submit('before');
      await window.shows('Mock reply');
      await window.submit('/clear');
      await box.sees('conversation.identified', { count: 2 });
      box.provider.set('limit', 5);
      await window.submit('the task');
      await box.reaches('WAITING');
      await kill(box.session()?.agentProcess);
      await box.reaches('RESUMED');
      const [before, refused, continued] = box.provider.turns;
      expect(continued?.conversationId).toBe(refused?.conversationId);
      expect(continued?.conversationId).not.toBe(before?.conversationId);
    },
  );

  it('with its flags, and without its first prompt', async () => {
    const box = await realClaude();
    box.provider.set('limit', 5);
    await box.ok([
      'run',
      '--detach',
      'claude',
      '--append-system-prompt',
      'MARK-OF-THE-FLAG',
      '--model',
      'haiku',
      'the task',
    ]);
    await box.reaches('WAITING');
    await kill(box.session()?.agentProcess);
    await expectOneContinue(box);
    expect(box.provider.served[0]).toMatchObject({
      model: box.provider.turns[0]?.model,
      body: expect.stringContaining('MARK-OF-THE-FLAG'),
    });
  });

  it('with two sessions in one folder and a third on another profile kept apart', async () => {
    const box = await realClaude();
    const other = forThisTest(await new MockAnthropic().listen());
    const profile = box.folder('second-profile');
    installClaude(box, other, { profile });
    installClaude(box, box.provider);
    for (const provider of [box.provider, other]) provider.set('limit', 3600);
    const environments = { a: {}, b: {}, c: { CLAUDE_CONFIG_DIR: profile, ANTHROPIC_BASE_URL: other.url } };
    for (const [name, env] of Object.entries(environments)) {
      await box.ok(['run', '--detach', '--name', name, 'claude', `task-${name}`], { env });
      await box.reaches('WAITING', name);
    }
    await box.reboot();
    for (const provider of [box.provider, other]) provider.set('ok');
    for (const name of Object.keys(environments)) {
      await box.ok(['resume-now', name]);
      await box.reaches('RESUMED', name);
    }
    const tasksIn = ({ served }: MockAnthropic) =>
      served.map(({ body }) => [...new Set(body.match(/task-[abc]\b/g))].join());
    expect([tasksIn(box.provider), tasksIn(other)]).toEqual([['task-a', 'task-b'], ['task-c']]);
  });
});

it("leaves the user's own hooks, --settings and status line working", async () => {
  const stopHook = (file: string) => ({ Stop: [{ hooks: [{ type: 'command', command: `touch ${file}` }] }] });
  const box = await realClaude({
    hooks: stopHook('from-user'),
    statusLine: { type: 'command', command: 'echo MY-STATUS-LINE' },
  });
  const window = box.terminal(['run', 'claude', '--settings', JSON.stringify({ hooks: stopHook('from-flag') })]);
  await window.shows(CLAUDE_READY);
  await window.submit('hello');
  await window.shows('MY-STATUS-LINE');
  await until('both hooks', () => ['from-user', 'from-flag'].every((file) => existsSync(join(box.project, file))));
  expect(JSON.parse(readFileSync(join(box.home, '.claude/settings.json'), 'utf8')).hooks).toEqual(
    stopHook('from-user'),
  );
});

describe('print mode of the real Claude Code waits through the limit', () => {
  async function printThroughLimit(format: string[]) {
    const box = await realClaude();
    box.provider.set('limit', 3);
    const outcome = await box.acca(['run', 'claude', '-p', 'the task', ...format], { stdin: 'piped input' });
    expect(outcome).toMatchObject({ code: 0, stderr: expect.stringContaining('Continues at') });
    expect(box.provider.served).toMatchObject([
      { prompt: expect.stringMatching(CONTINUE), body: expect.stringContaining('piped input') },
    ]);
    return outcome.stdout;
  }

  it('and prints only the final text', async () => {
    expect(await printThroughLimit([])).toBe('Mock reply.\n');
  });

  it('and prints only the final JSON', async () => {
    expect(JSON.parse(await printThroughLimit(['--output-format', 'json']))).toMatchObject({
      is_error: false,
      result: 'Mock reply.',
    });
  });

  it('and streams both runs as stream-json', async () => {
    const lines = (await printThroughLimit(['--output-format', 'stream-json', '--verbose'])).trim().split('\n');
    const results = lines.map((line) => JSON.parse(line)).filter(({ type }) => type === 'result');
    expect(results.map((result) => result.is_error)).toEqual([true, false]);
  });
});
