import { describe, expect, it } from 'vitest';
import { CodexSandbox } from '../support/codex';
import { OpenCodeSandbox } from '../support/opencode';
import { forThisTest } from '../support/per-test';
import { until } from '../support/until';

describe.each([
  ['Codex', () => new CodexSandbox()],
  ['OpenCode', () => new OpenCodeSandbox()],
])('the real %s', (_, create) => {
  it('gives its model the brief at the start, and word of mail at a later prompt', async () => {
    const box = await forThisTest(create()).prepare();
    await box.ok(['handoff', 'Move the heron to the lake']);
    const id = (await box.ok(['run', '--detach', '--name', 'reader', box.agent])).trim();
    const turnFor = async (prompt: string) => {
      await box.ok(['send', id, prompt]);
      return until(
        () => `"${prompt}" in:\n${box.story()}`,
        () => box.provider.served.find((turn) => turn.prompt.startsWith(prompt)),
        90_000,
      );
    };
    expect((await turnFor('one')).body).toContain('Move the heron to the lake');
    await box.ok(['inbox', 'send', 'reader', 'The otter is ready']);
    expect((await turnFor('two')).body).toContain('acca: new mail');
  });
});

it('the real Codex gives its model the latest brief after compaction', async () => {
  const box = await forThisTest(new CodexSandbox()).prepare();
  const window = await box.open();
  await box.submit(window, 'first words');
  await window.shows('Mock reply.');
  await box.ok(['handoff', 'Move the heron to the lake']);
  await box.submit(window, '/compact');
  await window.shows('Context compacted');
  await box.submit(window, 'later words');
  const turn = await until('the next turn', () => box.provider.served.find(({ prompt }) => prompt === 'later words'));
  expect(turn.body).toContain('Move the heron to the lake');
});
