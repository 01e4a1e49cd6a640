import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { forThisTest } from '../support/per-test';
import { ROOT, type Sandbox } from '../support/sandbox';
import { TeamSandbox } from '../support/team';
import { cardIn, workshop } from '../support/work';

async function listed(box: Sandbox, ...options: string[]): Promise<string> {
  return (await box.json(['task', ...options])).cards.map(({ id }: { id: string }) => id).join(' ');
}

async function withCards(cards: object[]): Promise<TeamSandbox> {
  const box = forThisTest(new TeamSandbox());
  await box.ok(['daemon', 'start']);
  for (const card of cards) await box.request('task add', { text: 'A task', ...card });
  return box;
}

describe('the record of a project', () => {
  it('is empty, and starts nothing, until something is written', async () => {
    const box = forThisTest(new TeamSandbox());
    expect(await box.json(['brief'])).toMatchObject({ text: '', handoff: null });
    expect(await box.ok(['task'])).toContain('No open cards');
    expect(await box.ok(['wait'])).toContain('No card is in flight');
    expect(await box.refusal(['task', 'show', 'a'])).toContain('no card "a"');
    expect(await box.refusal(['brief', '-C', 'nowhere'], 2)).toContain('There is no folder');
    expect(existsSync(box.state)).toBe(false);
  });

  it('is shared by subfolders, worktrees and links, and by no other project', async () => {
    const box = forThisTest(new TeamSandbox());
    await box.ok(['handoff', '-', '--keep', 'No schema changes', '--as', 'ana'], {
      stdin: '\ufeffOne\r\n\x1b[32mTwo\x1b[0m\r\n',
    });
    box.git('worktree', 'add', join(box.root, 'second'));
    symlinkSync(box.folder('project/src'), join(box.root, 'link'));
    for (const folder of ['src', '../second', '../link']) {
      expect(await box.json(['handoff', '-C', folder])).toMatchObject({ author: 'ana', plan: 'One\nTwo' });
    }
    expect(await box.json(['handoff', '-C', box.home])).toBeNull();
    expect(await box.json(['handoff', '--next', 'Three'])).toMatchObject({ next: 'Three', keep: 'No schema changes' });
    const replaced = { author: 'ana, changed by ben', next: null, keep: 'No schema changes' };
    expect(await box.json(['handoff', 'Another plan', '--as', 'ben'])).toMatchObject(replaced);
    expect(await box.json(['handoff', 'Mine', '--keep', ''])).toMatchObject({ author: 'owner', keep: null });
    expect(await box.json(['handoff', '--keep', 'One, whole', '--keep', 'Two'])).toMatchObject({
      keep: 'One, whole\nTwo',
    });
    expect(await box.refusal(['handoff', 'show'], 2)).toContain('nothing was saved');
    expect(await box.json(['handoff'])).toMatchObject({ plan: 'Mine' });
  });

  it('has a brief that stays within 1 KB and names what it left out', async () => {
    const text = 'Port the remaining login and logout tests to the new session store, and remove the token helpers';
    const box = await withCards(Array(120).fill({ text }));
    for (const card of 'abcdefgh') await box.request('task set', { card, status: 'active' });
    await box.ok(['handoff', text, '--next', text, '--keep', 'No schema changes', '--verify', 'npm test']);
    const brief = await box.ok(['brief']);
    expect(Buffer.byteLength(brief)).toBeLessThanOrEqual(1024);
    expect(brief).toContain('Left out: cards, 3 more in flight and 112 queued (acca task).');
    expect(await box.json(['task'])).toMatchObject({ leftOut: 20 });
    await box.ok(['handoff', 'long '.repeat(2000), '--keep', `${'never '.repeat(600)}THE END`]);
    expect(await box.ok(['brief'])).toMatch(/THE END.*the end of the plan/s);
  });
});

describe('cards', () => {
  it('are listed in order, by assignee, by lane or when ready', async () => {
    const box = await withCards([
      { to: 'Ana', lane: 'api', title: 'A very long title '.repeat(10) },
      { priority: 1, after: ['a'], lane: 'api' },
      { id: 'Notes', mode: 'manual' },
    ]);
    expect(await listed(box)).toBe('b a Notes');
    expect(await listed(box, '--to', 'ana')).toBe('a');
    expect(await listed(box, 'list', '--lane', 'API')).toBe('b a');
    expect(await listed(box, '--ready')).toBe('a Notes');
    expect(await box.ok(['task'])).not.toMatch(/.{81}/);
    await box.ok(['task', 'set', 'A', '--status', 'completed']);
    expect(await listed(box, '--ready')).toBe('b Notes');
    expect(await box.refusal(['dispatch', 'no'])).toContain('checklist item');
  });

  it('refuse a cycle and other bad input, and stay as they were', async () => {
    const box = await withCards([{}, { after: ['a'] }, { after: ['b'] }]);
    const set = ['task', 'set', 'a', '--title', 'lost'];
    expect(await box.refusal([...set, '--after', 'c'], 2)).toContain('cycle: a after c after b after a.');
    expect(await box.refusal([...set, '--after', 'a'], 2)).toContain('cycle: a after a.');
    expect(await box.refusal([...set, '--after', 'z'])).toContain('no card "z"');
    expect(await box.refusal([...set, '--files', 'src,../other'], 2)).toContain('"../other"');
    expect(await box.refusal(['task', 'add', 'x', '--id', '../up'], 2)).toContain('names a branch');
    expect(await box.refusal(['task', 'add', 'x', '--id', 'B'])).toContain('Card b exists');
    expect(await box.refusal(['task', 'add', ' '], 2)).toContain('is empty');
    expect(await box.refusal(['dispatch', 'a', 'z', '--agent', 'simulated'])).toContain('no card "z"');
    expect(await box.refusal(['dispatch', 'a', '--agent', 'nobody'], 2)).toContain('No worker is called "nobody"');
    expect(await box.refusal(['dispatch', 'Fix the login'], 2)).toContain('Add the card first');
    expect(await box.refusal(['report', 'a'], 2)).toContain('acca task show ID');
    expect(await box.ok(['task', '--help'])).toContain('--status completed');
    expect((await box.json(['task', 'set', 'c', '--worktree', '~'])).worktree).toBe(box.home);
    expect(cardIn(box, 'a')).toMatchObject({ title: 'A task', after: [], status: 'queued', attempts: [] });
  });

  it("take the report of whoever has them by hand, and keep a replaced worker's aside", async () => {
    const box = await withCards([{ to: 'ben' }]);
    expect(await box.ok(['report', 'stale', '--card', 'a', '--as', 'ana'])).toContain('late report');
    expect(cardIn(box, 'a')).toMatchObject({ status: 'queued', report: null });
    await box.ok(['report', '--card', 'a', '--as', 'ben'], { stdin: 'done\n' });
    expect(cardIn(box, 'a')).toMatchObject({ status: 'ready-for-review', report: { author: 'ben', text: 'done' } });
  });
});

describe('docs/work.md', () => {
  const blocks = (language: string): string[] => {
    const fenced = new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 'gs');
    return [...readFileSync(join(ROOT, 'docs/work.md'), 'utf8').matchAll(fenced)].map(([, lines = '']) => lines);
  };

  it('has commands that run as they are written', { timeout: 180_000 }, () => {
    const box = workshop();
    const options = { cwd: box.project, env: box.env, encoding: 'utf8', stdio: 'pipe' } as const;
    expect(execFileSync('sh', ['-ec', blocks('sh').join('\n')], options)).toMatch(
      /Port the logout test.*Waits for changelog.*would go to.*cookie ready-for-review.*tidy ready-for-review/s,
    );
  });

  it('has settings that give the command they describe', async () => {
    const box = await withCards([{}]);
    box.configure(blocks('toml').join('').replace('agent = "claude"', 'agent = "simulated"'));
    expect(await box.ok(['dispatch', 'a', '--dry-run'])).toContain("'Bash(npm test:*)' --model opus --effort high");
  });
});
