import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { forThisTest } from '../support/per-test';
import { SimulatedSandbox } from '../support/simulated';
import { cardIn, cardReaches, cardWhere, gate, gitIn, shiftOf, workshop } from '../support/work';

const IN_A_SESSION = { env: { ACCA_SESSION: 'bcdfgh' } };

describe('a dispatch', () => {
  it('gives each card a worktree and a report, lists what left its scope, and leaves the checkout alone', async () => {
    const box = workshop();
    await box.ok([
      'task',
      'add',
      'WRITE one.txt\nRUN mkdir -p src; echo x > src/x.ts\nSAY one is done',
      '--files',
      'src/',
    ]);
    await box.ok(['task', 'add', 'RUN acca report "my own words" --unverified "the docs"']);
    const printed = await box.ok(['dispatch', 'a', 'b', '--wait']);
    expect(printed).toContain('Report by a (its last message):\n  one is done');
    expect(printed).toContain('Changed: one.txt, src/x.ts\nOutside its scope: one.txt');
    expect(printed).toContain('Report by b:\n  my own words\n  Unverified: the docs');
    expect(gitIn(box, cardIn(box, 'a')?.attempts[0]?.folder ?? '', 'branch', '--show-current')).toBe('acca/a');
    expect(gitIn(box, box.project, 'status', '--porcelain')).toBe('');
    expect(box.eventsOf('attempt.ended')).toHaveLength(2);
    expect(JSON.stringify(box.events())).not.toMatch(/one is done|my own words|worktrees/);
    expect(await box.ok(['status'])).toContain('To review: a, b.');
  });

  it('sends exactly what --dry-run printed, and --say continues the conversation on the same model', async () => {
    const box = workshop();
    await box.ok(['task', 'add', 'Fix $& "it"', '--done', 'it works', '--title', 'The fix']);
    const flags = ['--model', 'big', '--effort', 'high'];
    const { plans } = await box.json(['dispatch', 'a', '--dry-run', ...flags]);
    expect(cardIn(box, 'a')).toMatchObject({ status: 'queued', attempts: [] });
    expect(existsSync(plans[0].folder)).toBe(false);
    expect(plans[0].prompt).toMatch(/^## Rules\n.*## Card a: The fix\n\nFix \$& "it"\n\n## Done when\n\nit works$/s);
    await box.ok(['dispatch', 'a', '--wait', ...flags]);
    await box.ok(['dispatch', 'a', '--wait', '--say', 'SAY the second answer']);
    const [first, second] = box.served();
    expect(first).toMatchObject({ prompt: plans[0].prompt, cwd: plans[0].folder });
    expect(first?.args.join(' ')).toContain(plans[0].command.slice(1).join(' '));
    expect(second).toMatchObject({ conversationId: first?.conversationId, prompt: 'SAY the second answer' });
    expect(second?.args.join(' ')).toContain('--model big --effort high');
    expect(cardIn(box, 'a')?.report?.text).toBe('the second answer');

    rmSync(join(box.profile, 'projects'), { recursive: true });
    expect((await box.acca(['dispatch', 'a', '--say', 'more'])).stderr).toContain('no longer has the conversation');
  });

  it('runs an argv template, and says that it cannot continue', async () => {
    const script = 'printf %s "$1" > prompt.txt; echo "did $0"';
    const box = workshop(`[workers.script]\nargv = ["sh", "-c", '${script}', "{card}", "{prompt}"]`);
    await box.ok(['task', 'add', '$(touch pwned) {card}', '--to', 'script']);
    expect(await box.ok(['dispatch', 'a', '--dry-run'])).toContain('cannot continue a conversation');
    const { cards } = await box.json(['dispatch', 'a', '--wait']);
    expect(cards[0]).toMatchObject({ report: { text: 'did a' }, attempts: [{ changed: ['prompt.txt'] }] });
    expect(readFileSync(join(cards[0].attempts[0].folder, 'prompt.txt'), 'utf8')).toMatch(
      /\$\(touch pwned\) \{card\}$/,
    );
    expect((await box.acca(['dispatch', 'a', '--say', 'more'])).stderr).toContain('cannot continue a conversation');
    expect((await box.acca(['dispatch', 'a', '--effort', 'high'])).stderr).toContain('would not reach the worker');
  });

  it("starts a card on its dependencies' work, and blocks it if they conflict", async () => {
    const box = workshop();
    await box.ok(['task', 'add', 'RUN echo a > a.txt']);
    await box.ok(['task', 'add', 'RUN echo b > b.txt']);
    await box.ok(['task', 'add', 'RUN cat a.txt b.txt > both.txt', '--after', 'a,b', '--priority', '0']);
    await box.ok(['task', 'add', 'RUN echo other > a.txt']);
    await box.ok(['task', 'add', 'never', '--after', 'a', '--after', 'd']);
    expect((await box.acca(['dispatch', 'a', 'b', 'c', 'd', 'e', '--wait'])).code).toBe(1);
    const [attempt] = cardIn(box, 'c')?.attempts ?? [];
    expect(attempt?.changed).toEqual(['both.txt']);
    expect(readFileSync(join(attempt?.folder ?? '', 'both.txt'), 'utf8')).toBe('a\nb\n');
    expect(gitIn(box, box.project, 'rev-parse', 'acca/a')).toBe(gitIn(box, box.project, 'rev-parse', 'main'));
    expect(cardIn(box, 'e')).toMatchObject({
      status: 'blocked',
      attempts: [{ detail: expect.stringMatching(/d conflicts/) }],
    });
    expect(shiftOf(box).mostAtOnce).toBe(2);
  });

  it("brings in a dependency's later work, sees an edit of the same size, and runs no hook", async () => {
    const box = workshop(`[workers.quick]\nargv = ["sh", "-c", "echo B project. > README.md; sleep 1.1"]`);
    writeFileSync(join(box.project, '.git/hooks/post-checkout'), '#!/bin/sh\nexit 1\n', { mode: 0o755 });
    await box.ok(['task', 'add', 'RUN echo first > a.txt']);
    await box.ok(['task', 'add', 'RUN cat a.txt >> seen.txt', '--after', 'a']);
    await box.ok(['task', 'add', 'edit', '--to', 'quick']);
    await box.ok(['dispatch', 'a', 'b', 'c', '--wait']);
    expect(cardIn(box, 'c')?.attempts[0]?.changed).toEqual(['README.md']);
    await box.ok(['dispatch', 'a', '--say', 'RUN echo second > a.txt']);
    const { attempts } = (await box.json(['dispatch', 'b', '--wait'])).cards[0];
    expect(readFileSync(join(attempts[1].folder, 'seen.txt'), 'utf8')).toBe('first\nsecond\n');
    expect(attempts[1].changed).toEqual(['seen.txt']);
  });

  it('has one winner among racing calls', async () => {
    const box = workshop();
    const busy = gate(box);
    await box.ok(['task', 'add', busy.line]);
    const results = await Promise.all(Array.from({ length: 6 }, () => box.acca(['dispatch', 'a'])));
    expect(results.map(({ code }) => code).sort()).toEqual([0, 1, 1, 1, 1, 1]);
    expect(results.find(({ code }) => code === 1)?.stderr).toContain('already dispatched');
    busy.open();
    await box.ok(['wait', 'a']);
    expect(box.requests()).toHaveLength(1);
  });

  it('is void once the card or the rules change, and withdrawn by a status', async () => {
    const box = workshop('capacity = 0');
    for (const text of ['one', 'two', 'three']) await box.ok(['task', 'add', text]);
    await box.ok(['dispatch', 'a', 'b', 'c', '--model', 'big']);
    expect(await box.json(['task', 'set', 'a', '--priority', '1'])).toMatchObject({ status: 'dispatched' });
    const edited = await box.json(['task', 'set', 'a', '--text', 'other']);
    expect(edited).toMatchObject({ status: 'queued', outcome: 'voided', text: 'other' });
    box.configure('[work]\nagent = "another"\ncapacity = 0');
    expect(await box.ok(['dispatch', 'a', '--dry-run'])).toMatch(/would go to simulated.*--model big/s);
    const closed = await box.json(['task', 'set', 'b', '--status', 'rejected']);
    expect(closed).toMatchObject({ status: 'rejected', attempts: [{ outcome: 'withdrawn' }] });
    await box.ok(['rule', 'add', 'Use tabs.']);
    expect(cardIn(box, 'c')).toMatchObject({ status: 'queued', outcome: 'voided' });
    expect(box.eventsOf('session.created')).toEqual([]);
  });

  it('from inside a session waits for a person, unless the project allows it', async () => {
    const box = workshop();
    for (const text of ['SAY approved', 'two', 'three']) await box.ok(['task', 'add', text]);
    const { cards } = await box.json(['dispatch', 'a', 'b'], IN_A_SESSION);
    expect(cards[0]).toMatchObject({ status: 'queued', attempts: [{ state: 'requested' }] });
    expect(await box.ok(['task', 'show', 'a'])).toMatch(/Command: .*acceptEdits.*Prompt:.*SAY approved/s);
    expect((await box.acca(['approve', 'a'], IN_A_SESSION)).stderr).toContain('refused from inside');
    await box.ok(['task', 'set', 'b', '--text', 'something else'], IN_A_SESSION);
    expect((await box.acca(['approve', cards[1].attempts[0].id])).stderr).toContain('changed after the dispatch');
    expect(box.eventsOf('session.created')).toEqual([]);
    expect((await box.acca(['wait', 'a', '--timeout', '100ms'])).stderr).toMatch(/To confirm:\sacca\sapprove/);
    await box.ok(['approve', 'a']);
    expect(await box.ok(['wait', 'a'])).toContain('approved');
    expect((await box.acca(['approve', 'a'])).stderr).toContain('acca task set a --status completed');

    await box.ok(['dispatch', 'a', '--say', 'again'], IN_A_SESSION);
    expect(await box.json(['approve', 'a', '--deny'])).toMatchObject({ status: 'ready-for-review' });
    expect(await box.acca(['wait', 'a'])).toMatchObject({ code: 1, stdout: expect.stringContaining('withdrawn') });
    expect(await box.ok(['log'])).toContain('Dispatch of card a withdrawn by owner');
    box.configure(`[work]\nagent = "simulated"\nagents_may_dispatch = ["${box.project}"]`);
    await box.ok(['dispatch', 'c', '--wait'], IN_A_SESSION);
    await box.ok(['task', 'set', 'b', '--worktree', box.home], IN_A_SESSION);
    await box.ok(['dispatch', 'b'], IN_A_SESSION);
    await box.ok(['dispatch', 'c', '--agent', cards[0].attempts[0].command[0]], IN_A_SESSION);
    expect(['b', 'c'].map((id) => cardIn(box, id)?.attempts.at(-1)?.state)).toEqual(['requested', 'requested']);
    expect(cardIn(box, 'b')?.createdBy).toBe('owner, changed by session bcdfgh');
    expect(box.requests()).toHaveLength(2);
  });

  it('needs a repository, or a folder that the owner names', async () => {
    const box = forThisTest(new SimulatedSandbox());
    await box.ok(['task', 'add', 'WRITE here.txt']);
    const refused = await box.acca(['dispatch', 'a', '--agent', 'simulated']);
    expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining('not a Git repository') });
    await box.ok(['task', 'set', 'a', '--worktree', '.']);
    await box.ok(['dispatch', 'a', '--agent', 'simulated', '--wait']);
    expect(existsSync(join(box.project, 'here.txt'))).toBe(true);
  });

  it('says when a worktree is missing, and makes its own again from the branch', async () => {
    const box = workshop('capacity = 0');
    await box.ok(['task', 'add', 'one', '--worktree', box.folder('elsewhere')]);
    await box.ok(['task', 'add', 'two']);
    await box.ok(['dispatch', 'a', 'b']);
    rmSync(box.folder('elsewhere'), { recursive: true });
    box.configure('[work]\nagent = "simulated"');
    expect(await cardReaches(box, 'a', 'blocked')).toMatchObject({ outcome: 'no_worktree' });
    expect((await box.acca(['dispatch', 'a'])).stderr).toContain('worktree of card a is missing');

    const folder = (await cardReaches(box, 'b', 'ready-for-review')).attempts[0]?.folder ?? '';
    writeFileSync(join(folder, 'kept.txt'), 'kept');
    gitIn(box, folder, 'add', '.');
    gitIn(box, folder, 'commit', '-m', 'Keep');
    rmSync(folder, { recursive: true });
    expect((await box.acca(['dispatch', 'b', '--say', 'more'])).stderr).toContain('is missing');
    await box.ok(['dispatch', 'b']);
    expect((await cardWhere(box, 'b', ({ attempts }) => attempts[1]?.endedAt)).attempts[1]?.changed).toEqual([
      'kept.txt',
    ]);
  });
});
