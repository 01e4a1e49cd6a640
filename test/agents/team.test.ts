import { describe, expect, it } from 'vitest';
import { ClaudeSandbox } from '../support/claude';
import { forThisTest } from '../support/per-test';
import { ACCA } from '../support/sandbox';
import { until } from '../support/until';

describe('the real Claude Code', () => {
  it('calls a tool of acca mcp', async () => {
    const box = await forThisTest(new ClaudeSandbox()).prepare();
    const servers = JSON.stringify({ mcpServers: { acca: { command: process.execPath, args: [ACCA, 'mcp'] } } });
    const prompt = 'TOOL mcp__acca__note {"kind":"lesson","text":"Pin the version","id":"pin"}';
    await box.ok(['run', 'claude', '-p', prompt, '--mcp-config', servers, '--allowedTools', 'mcp__acca__note']);
    expect((await box.json(['note'])).notes).toMatchObject([
      { id: 'pin', text: 'Pin the version', author: `session ${box.session()?.id}` },
    ]);
    expect(box.provider.turns.at(-1)).toMatchObject({
      prompt: '[tool result]',
      body: expect.stringContaining('correctedBy'),
    });
  });

  it('hears of new mail and finished workers once, by count and id', async () => {
    const box = await forThisTest(new ClaudeSandbox()).prepare();
    box.env.SIMULATED_PROFILE = box.folder('profile');
    const window = await box.open(['--name', 'api', 'claude']);
    const { id } = await box.json(['inbox', 'send', 'api', 'The words of the mail']);
    await box.ok(['inbox', 'send', 'another', 'Not for it']);
    await box.ok(['task', 'add', 'SAY The words of the report', '--worktree', box.folder('elsewhere')]);
    await box.ok(['dispatch', 'a', '--agent', 'simulated', '--wait']);
    for (const word of ['first', 'second']) {
      await window.submit(`SAY ${word} reply`);
      await until(`the ${word} turn`, () => box.provider.served.some(({ body }) => body.includes(`SAY ${word}`)));
      await box.sessionWhere(({ context }) => context.activity === 'idle', 'api');
    }
    const body = box.provider.served.at(-1)?.body ?? '';
    expect(body.match(/new mail: \d+ \(.*?\)/g)).toEqual([`new mail: 1 (${id})`]);
    expect(body.match(/workers finished: \d+ \(.*?\)/g)).toEqual(['workers finished: 1 (a)']);
    expect(body).not.toContain('The words of');
  });
});
