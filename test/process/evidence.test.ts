import { describe, expect, it } from 'vitest';
import { forThisTest } from '../support/per-test';
import { TeamSandbox } from '../support/team';
import { until } from '../support/until';

async function withCards(...ids: string[]): Promise<TeamSandbox> {
  const box = forThisTest(new TeamSandbox());
  for (const id of ids) await box.ok(['task', 'add', `WRITE ${id}.txt`, '--id', id]);
  return box;
}

async function statusOf(box: TeamSandbox, id: string): Promise<string> {
  return (await box.json(['task', 'show', id])).status;
}

describe('verify', () => {
  it('binds each result to the commit and the state of the tree', async () => {
    const box = forThisTest(new TeamSandbox());
    const passed = await box.acca(['verify', '--json', '--', 'echo', 'a b']);
    expect([passed.code, passed.stderr, JSON.parse(passed.stdout).evidence.length]).toEqual([0, 'a b\n', 1]);
    expect((await box.acca(['verify', '--', 'sh', '-c', 'exit 3'])).code).toBe(1);
    await box.ok(['verify', '--', 'touch', 'output']);
    await box.ok(['verify', '--', 'rm', 'output']);
    await box.ok(['verify', '--', 'sh', '-c', 'echo edit > README.md']);
    const next = box.commit('next');
    const cut = box.start(['verify', '--', 'sh', '-c', 'echo begun; exec cat'], { stdin: null });
    await until('the check begin', () => cut.output.stdout);
    cut.child.kill('SIGTERM');
    expect((await cut.done).code).toBe(1);
    expect((await box.json(['verify'])).evidence).toMatchObject([
      { check: "echo 'a b'", commit: box.firstCommit, dirty: false, result: 'passed', declared: false },
      { result: 'failed', exitCode: 3 },
      { check: 'touch output', dirty: false },
      { check: 'rm output', dirty: true },
      { commit: box.firstCommit, dirty: true },
      { commit: next, result: 'not-run' },
    ]);
  });

  it('records a check that crashes as failed', async () => {
    const { code, stdout } = await forThisTest(new TeamSandbox()).acca(['verify', '--', 'sh', '-c', 'kill -KILL $$']);
    expect([code, stdout]).toEqual([1, expect.stringContaining('Recorded: failed')]);
  });

  it('labels results from elsewhere, and takes a file whole or not at all', async () => {
    const box = forThisTest(new TeamSandbox());
    const e2e = { check: 'e2e', result: 'Passed', commit: box.firstCommit.slice(0, 8), source: 'CI' };
    const declare = (...results: unknown[]) => [
      'verify',
      '--declared',
      box.write('ci.json', `\ufeff${JSON.stringify(results)}`, box.home),
    ];
    expect(await box.refusal(declare(e2e, { ...e2e, commit: 'f'.repeat(40) }))).toContain('has no commit');
    expect(await box.refusal(declare(e2e, { ...e2e, result: 'fine' }), 2)).toContain('Result 2: result must be one of');
    expect(await box.refusal(['verify', '--declared', '-'], 2, { stdin: 'passed' })).toContain('not JSON');
    expect(await box.ok(declare(e2e, { ...e2e, check: 'windows', result: 'not run' }))).toContain(
      'declared by owner from CI',
    );
    expect((await box.json(['verify'])).evidence).toMatchObject([
      { commit: box.firstCommit, result: 'passed', declared: true },
      { check: 'windows', result: 'not-run', declared: true },
    ]);
  });

  it('records nothing without a commit, a card or a program', async () => {
    const box = forThisTest(new TeamSandbox());
    expect(await box.refusal(['verify', '-C', box.home, '--', 'true'])).toContain('no Git repository');
    expect(await box.refusal(['verify', 'none', '--', 'true'])).toContain('no card "none"');
    expect(await box.refusal(['verify', '--', 'npm test'])).toContain("sh -c 'LINE'");
    expect(await box.refusal(['verify', 'npm', 'test'], 2)).toContain('Put -- before');
    expect((await box.json(['verify'])).evidence).toEqual([]);
  });
});

describe('task merged', () => {
  it('records a batch once, with the evidence of its commit alone', async () => {
    const box = await withCards('a', 'b');
    await box.ok(['verify', 'a', '--', 'true']);
    const commit = box.commit('merge');
    const merged = ['task', 'merged', 'b', 'a', '--batch', 'one', '--metric', 'tests=412'];
    expect(await box.refusal(merged)).toContain(`not run on ${commit.slice(0, 7)}, only passed on`);
    expect(await statusOf(box, 'a')).toBe('queued');
    await box.ok(['verify', '--', 'true']);
    const batch = { id: 'one', cards: ['a', 'b'], base: box.firstCommit, commit, metrics: { tests: '412' }, gaps: [] };
    expect(await box.json(merged)).toMatchObject({ ...batch, evidence: [{ commit, result: 'passed' }], added: true });
    expect(await box.json(merged)).toMatchObject({ added: false });
    expect(await box.refusal([...merged, '--metric', 'more=1'])).toContain('other content (metrics)');
    expect(await box.refusal(['task', 'merged', 'a'])).toContain('merged in batch one');
    expect((await box.json(['task', 'merged'])).batches).toMatchObject([batch]);
    expect(await box.ok(['task', 'show', 'b'])).toMatch(/merged[\s\S]*Batch one/);
    expect([box.git('rev-parse', 'HEAD'), box.git('status', '--porcelain')]).toEqual([commit, '']);
  });

  it('refuses commits that do not exist, a baseline that is none, and a caller without the lead', async () => {
    const box = await withCards('a');
    const merged = ['task', 'merged', 'a', '--why', 'Docs only'];
    const later = box.commit('later');
    expect(await box.refusal([...merged, '--commit', 'f'.repeat(40)])).toContain('has no commit');
    expect(await box.refusal([...merged, '--base=--all'])).toContain('has no commit');
    expect(await box.refusal([...merged, '--base', later, '--commit', 'HEAD~'])).toContain('no ancestor');
    await box.ok(['lead', 'take', '--as', 'one']);
    expect(await box.refusal(merged)).toContain('one holds the lead');
    expect(await box.json([...merged, '--as', 'one'])).toMatchObject({ why: 'Docs only', gaps: { length: 1 } });
  });

  it('counts what a report left unverified as a gap, and keeps it in sight', async () => {
    const box = await withCards('a');
    await box.ok(['report', 'Done', '--card', 'a', '--unverified', 'Windows']);
    await box.ok(['verify', '--', 'true']);
    expect(await box.refusal(['task', 'merged', 'a'])).toContain('left unverified on card a: Windows');
    await box.ok(['task', 'merged', 'a', '--why', 'No Windows users']);
    expect(await box.ok(['task', 'show', 'a'])).toMatch(/gap: .*Windows\s+reason: No Windows users/);
  });

  it('goes over a gap only with an approved decision that still holds', async () => {
    const box = await withCards('a');
    const under = (id: string) => ['task', 'merged', 'a', '--decision', id];
    const decide = (id: string, ...args: string[]) => box.ok(['note', 'decision', 'Ship', '--id', id, ...args]);
    await decide('idea');
    await decide('old', '--approved');
    await decide('first', '--approved', '--corrects', 'old', '--commit', 'HEAD');
    await decide('good', '--approved');
    const commit = box.commit('later');
    expect(await box.refusal(under('idea'))).toContain('no approved decision');
    expect(await box.refusal(under('old'))).toContain('corrected by first');
    expect(await box.refusal(under('first'))).toContain(`not ${commit.slice(0, 7)}`);
    expect(await box.json(under('good'))).toMatchObject({
      decision: 'good',
      gaps: [`no check was recorded on ${commit.slice(0, 7)}`],
    });
  });

  it('keeps a failure in one folder when the same command passes in another', async () => {
    const box = await withCards('a', 'b');
    const check = ['--', 'test', '-e', '.git'];
    await box.acca(['verify', '-C', box.folder('project/web'), ...check]);
    await box.ok(['verify', ...check]);
    expect(await box.refusal(['task', 'merged', 'a,b'])).toMatch(/failed on \w+: test -e .git \(in web\)/);
  });

  it("checks a card in its worktree, and sees whether the worker's edits reached the commit", async () => {
    const box = await withCards('a');
    await box.ok(['dispatch', 'a', '--agent', 'simulated', '--wait']);
    const worktree =
      (await box.acca(['verify', 'a', '--', 'sh', '-c', 'test -f a.txt && pwd'])).stdout.split('\n')[0] ?? '';
    expect(worktree).not.toBe(box.project);
    const merged = ['task', 'merged', 'a'];
    expect(await box.refusal(merged)).toContain('the worktree of card a has uncommitted changes');
    box.commit('more', worktree);
    expect(await box.refusal(merged)).toContain('branch acca/a is not in');
    expect(await box.refusal([...merged, '--why', 'Done', '-C', worktree])).toContain('Run this where you merged');
    box.git('merge', '--squash', 'acca/a');
    box.commit('squashed');
    await box.ok(['verify', 'a', '-C', box.project, '--', 'sh', '-c', 'test -f a.txt && pwd']);
    expect(await box.json(merged)).toMatchObject({ base: box.firstCommit, gaps: [] });
  });
});
