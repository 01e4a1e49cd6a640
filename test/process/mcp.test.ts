import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { forThisTest } from '../support/per-test';
import { mcpClient, TeamSandbox } from '../support/team';

async function connected(...args: string[]) {
  const box = forThisTest(new TeamSandbox());
  return { box, mcp: forThisTest(await mcpClient(box, args)) };
}

describe('acca mcp', () => {
  it('offers the everyday commands as typed tools, and nothing that grants or runs', async () => {
    const { mcp } = await connected();
    const { tools } = await mcp.client.listTools();
    expect(tools.map(({ name }) => name).sort()).toEqual(
      'brief dispatch handoff inbox inbox_ack inbox_archive inbox_send note report task_add task_list task_set task_show wait'.split(
        ' ',
      ),
    );
    expect(tools.find(({ name }) => name === 'task_add')?.inputSchema).toMatchObject({
      required: ['text'],
      properties: {
        priority: { type: 'integer' },
        after: { type: 'array' },
        mode: { enum: expect.arrayContaining(['review']) },
      },
    });
    const fields = tools.flatMap(({ inputSchema }) => Object.keys(inputSchema.properties ?? {}));
    expect(fields.filter((field) => ['approved', 'token', 'as', 'directory', 'wait'].includes(field))).toEqual([]);
    expect(await mcp.call('approve', { id: 'a' })).toMatchObject({ isError: true });
    expect(await mcp.call('note', { kind: 'decision', text: 'Ship', approved: true })).toMatchObject({ isError: true });
  });

  it('writes the same record as the command line, and keeps every value as text', async () => {
    const { box, mcp } = await connected('--as', 'planner');
    const awkward = '--as=owner "$(touch ran)"\nnext line';
    await mcp.json('handoff', { plan: awkward, next: '--help' });
    expect(await box.json(['handoff'])).toMatchObject({ plan: awkward, next: '--help', author: 'planner' });
    expect((await mcp.call('brief')).text).toContain('--help');
    await mcp.json('note', { kind: 'lesson', text: 'Pin the version' });
    expect((await box.json(['note'])).notes).toMatchObject([{ text: 'Pin the version', author: 'planner' }]);
    const { id } = await box.json(['inbox', 'send', 'planner', 'Hello']);
    expect(await mcp.json('inbox')).toMatchObject({ mail: [{ id, text: 'Hello' }] });
    expect(await mcp.json('inbox_ack', { ids: [id] })).toEqual({ acknowledged: [id], unread: 0 });
    await mcp.json('task_add', { text: 'By hand' });
    await mcp.json('report', { card: 'a', text: 'Done' });
    expect(await mcp.json('task_show', { card: 'a' })).toMatchObject({ status: 'ready-for-review' });
    await box.ok(['lead', 'take']);
    expect(await mcp.call('handoff', { plan: 'Mine' })).toEqual({
      isError: true,
      text: expect.stringContaining('owner holds the lead'),
    });
  });

  it('makes a dispatch a request to approve, and a time-out of wait no error', async () => {
    const { box, mcp } = await connected();
    await mcp.json('task_add', { text: 'SAY Built it' });
    await mcp.json('dispatch', { cards: ['a'], agent: 'simulated', timeout: '1h' });
    expect(await mcp.call('wait', { cards: ['a'], timeout: '1s' })).toMatchObject({ isError: false });
    expect([box.eventsOf('attempt.requested').length, box.requests().length]).toEqual([1, 0]);
    const waited = mcp.call('wait', { cards: ['a'] });
    await box.ok(['approve', 'a']);
    expect(await waited).toEqual({ isError: false, text: expect.stringContaining('Built it') });
  });

  it('names an argument that was skipped, and offers no stdin', async () => {
    const { mcp } = await connected();
    expect(await mcp.call('note', { text: 'lesson' })).toEqual({ isError: true, text: 'With text, also give kind.' });
    expect(JSON.stringify(await mcp.client.listTools())).not.toContain('stdin');
  });

  it('does not start for a folder that does not exist', async () => {
    expect(await forThisTest(new TeamSandbox()).refusal(['mcp', '-C', 'nosuch'], 2)).toContain('There is no folder');
  });

  it('ends when its client does', async () => {
    expect(await forThisTest(new TeamSandbox()).acca(['mcp'])).toEqual({ code: 0, stdout: '', stderr: '' });
  });
});

it('only acca mcp loads the SDK', async () => {
  const box = forThisTest(new TeamSandbox());
  const spy = box.write(
    'spy.cjs',
    `const fs = require('node:fs');
    const read = fs.readFileSync;
    let isLoaded = false;
    fs.readFileSync = (file, ...rest) => {
      const content = read(file, ...rest);
      isLoaded ||= content.includes('tools/call');
      return content;
    };
    process.on('exit', () => fs.appendFileSync(__filename + '.log', isLoaded + ' '));`,
    box.home,
  );
  const env = { NODE_OPTIONS: `--require=${spy}` };
  await box.ok(['inbox', 'send', 'one', 'Hello'], { env });
  await box.ok(['daemon', 'stop']);
  await box.ok(['mcp'], { env });
  expect(readFileSync(`${spy}.log`, 'utf8')).toBe('false false true ');
});
