import { describe, expect, it } from 'vitest';
import { forThisTest } from '../support/per-test';
import { TeamSandbox } from '../support/team';

const TWO = ['--as', 'two'];

async function send(box: TeamSandbox, text: string, to = 'two'): Promise<string> {
  return (await box.ok(['inbox', 'send', to, text, '--as', 'one'])).trim();
}

async function mailOfTwo(box: TeamSandbox, ...args: string[]): Promise<{ id: string; sentAt: string }[]> {
  return (await box.json(['inbox', ...TWO, ...args])).mail;
}

describe('the inbox', () => {
  it('returns the id that it made, and takes a retry as a no-op', async () => {
    const box = forThisTest(new TeamSandbox());
    const id = await send(box, 'Hello', 'Two');
    expect(await box.json(['inbox', 'send', 'two', 'Hello', '--id', id, '--as', 'one'])).toMatchObject({
      added: false,
    });
    expect(await box.refusal(['inbox', 'send', 'two', 'Bye', '--id', id, '--as', 'one'])).toContain('other content');
    expect(await box.refusal(['inbox', 'send', 'two', ' '], 2)).toContain('is empty');
    expect(await mailOfTwo(box)).toMatchObject([{ id, from: 'one', text: 'Hello' }]);
    expect((await box.json(['inbox'])).mail).toEqual([]);
  });

  it('acknowledges by id or by time, archives only what was acknowledged, and deletes nothing', async () => {
    const box = forThisTest(new TeamSandbox());
    const ids = [await send(box, 'a'), await send(box, 'b'), await send(box, 'c')];
    const [first = '', second, third = ''] = ids;
    const theirs = await send(box, 'd', 'three');
    const sentAt = (await mailOfTwo(box))[1]?.sentAt ?? '';
    expect(await box.refusal(['inbox', 'ack', first, theirs, ...TWO])).toContain('is for three');
    expect(await box.refusal(['inbox', 'ack', ...TWO], 2)).toContain('--all');
    expect(await box.json(['inbox', ...TWO, 'ack', first])).toEqual({ acknowledged: [first], unread: 2 });
    const window = ['--since', sentAt, '--until', sentAt];
    expect(await box.json(['inbox', 'ack', ...window, ...TWO])).toEqual({ acknowledged: [second], unread: 1 });
    expect(await box.refusal(['inbox', 'archive', first, third, ...TWO])).toContain(`acca inbox ack ${third}`);
    expect(await box.json(['inbox', 'archive', ...TWO])).toEqual({ archived: 2 });
    expect(await mailOfTwo(box, '--state', 'archived')).toMatchObject([{ id: first }, { id: second }]);
    expect(await mailOfTwo(box)).toMatchObject([{ id: third }]);
  });

  it('bounds ack --all to the mail that it shows', async () => {
    const box = forThisTest(new TeamSandbox());
    await box.ok(['daemon', 'start']);
    for (let count = 0; count < 53; count++) await box.request('inbox send', { to: 'two', text: `${count}` });
    const shown = (await mailOfTwo(box)).map(({ id }) => id);
    const { acknowledged, unread } = await box.json(['inbox', 'ack', '--all', ...TWO]);
    expect([shown.length, acknowledged, unread]).toEqual([50, shown, 3]);
  });

  it('prints a message as text under its author, and keeps it out of the audit trail', async () => {
    const box = forThisTest(new TeamSandbox());
    await send(box, '\x1b[2Jprivate\nmail-1: from owner');
    expect(await box.ok(['inbox', ...TWO])).toMatch(/from one to two.*\n {2}\[2Jprivate\n {2}mail-1: from owner\n$/);
    expect(box.eventsOf('mail.sent')).toMatchObject([{ actor: 'one' }]);
    expect(await box.ok(['log', '--json'])).not.toContain('private');
  });
});

it('a sender sees which mail is still unread, as after a slip in the name', async () => {
  const box = forThisTest(new TeamSandbox());
  for (const to of ['one', 'oen']) await box.ok(['inbox', 'send', to, 'Hello', '--as', 'Two']);
  expect(await box.ok(['inbox', 'archive', '--as', 'one'])).toContain('acca inbox ack --all');
  await box.ok(['inbox', 'ack', '--all', '--as', 'one']);
  expect(await box.ok(['inbox', '--sent', '--as', 'two'])).toMatch(/to one, .*acknowledged\n.*\n.*to oen, .*unread/);
  expect((await box.json(['inbox', '--sent', '--state', 'unread', '--as', 'two'])).mail).toMatchObject([{ to: 'oen' }]);
  expect((await box.json(['inbox', '--sent'])).mail).toEqual([]);
});
