import { existsSync, renameSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { setProviderState } from '@acca/agents/simulated/provider';
import { HOUR } from '@acca/protocol/time';
import { describe, expect, it } from 'vitest';
import { movableClock } from '../support/clock';
import { kill } from '../support/sandbox';
import { CONTINUE } from '../support/simulated';
import { until } from '../support/until';
import { cardIn, cardReaches, cardWhere, gate, shiftOf, workshop } from '../support/work';

describe('a worker', () => {
  it('blocks its card when it crashes, is denied or says so, and keeps its edits', async () => {
    const box = workshop();
    await box.ok(['task', 'add', 'WRITE half.txt CRASH\nRUN acca task set a --status completed']);
    await box.ok(['task', 'add', 'DENIED\nSAY all done']);
    await box.ok(['task', 'add', 'RUN acca report --blocked "which database?"']);
    await box.ok(['task', 'add', 'later', '--after', 'a']);
    const { code, stdout } = await box.acca(['dispatch', 'a', 'b', 'c', 'd', '--wait', '--json']);
    expect(code).toBe(1);
    expect(JSON.parse(stdout).cards).toMatchObject([
      {
        status: 'blocked',
        outcome: 'crashed',
        attempts: [{ detail: 'It exited with code 70.', changed: ['half.txt'] }],
      },
      { status: 'blocked', outcome: 'denied', report: { text: 'all done' }, attempts: [{ detail: 'Denied: Bash.' }] },
      { status: 'blocked', outcome: 'reported_blocked', report: { text: 'which database?' } },
      { status: 'dispatched', note: expect.stringContaining('Waits for a (blocked)') },
    ]);
    await box.ok(['task', 'set', 'a', '--status', 'completed']);
    expect(
      existsSync(join((await cardReaches(box, 'd', 'ready-for-review')).attempts[0]?.folder ?? '', 'half.txt')),
    ).toBe(true);
  });

  it('is stopped at its total and its idle time-out', async () => {
    const box = workshop(`[workers.chatty]\nargv = ["sh", "-c", "while echo still here; do sleep 0.1; done"]`);
    await box.ok(['task', 'add', 'SLOW 600']);
    await box.ok(['task', 'add', 'talk', '--to', 'chatty']);
    await box.ok(['dispatch', 'a', '--idle-timeout', '1s']);
    await box.ok(['dispatch', 'b', '--idle-timeout', '3s', '--timeout', '4s']);
    expect(await cardReaches(box, 'a', 'blocked')).toMatchObject({ outcome: 'idle' });
    expect(await cardReaches(box, 'b', 'blocked')).toMatchObject({ outcome: 'timed_out' });
    expect(box.eventsOf('process.exited')).toHaveLength(2);
  });

  it('waits out a limit that is longer than its time-outs, while the queue holds', async () => {
    const box = workshop();
    const moveClock = movableClock(box);
    box.refuse(2 * 3600);
    for (const text of ['one', 'two']) await box.ok(['task', 'add', text]);
    await box.ok(['dispatch', 'a', '--timeout', '1h']);
    await box.sees('reset.estimated');
    expect(await box.ok(['dispatch', 'b'])).toMatch(/Waits for the usage limit to reset. That is at/);
    expect((await box.acca(['wait', '--timeout', '200ms'])).code).toBe(124);
    moveClock(3 * HOUR);
    await box.ok(['wait', 'a', 'b']);
    const [refused, continued] = box.requests();
    expect(continued).toMatchObject({
      conversationId: refused?.conversationId,
      prompt: expect.stringMatching(CONTINUE),
    });
    expect(box.requests()).toHaveLength(3);
  });

  it('blocks its card on a lost login, and can be continued after it', async () => {
    const box = workshop();
    box.refuse(3600, 'login');
    await box.ok(['task', 'add', 'one']);
    const { code, stdout } = await box.acca(['dispatch', 'a', '--wait']);
    expect([code, stdout]).toEqual([1, expect.stringContaining('login is missing or has expired')]);
    box.allow();
    await box.ok(['dispatch', 'a', '--say', 'go on', '--wait']);
  });

  it('keeps a status set by hand, and its report still attaches', async () => {
    const box = workshop();
    const busy = gate(box);
    await box.ok(['task', 'add', `${busy.line}\nSAY finished anyway`]);
    await box.ok(['dispatch', 'a']);
    await cardReaches(box, 'a', 'active');
    await box.ok(['task', 'set', 'a', '--status', 'superseded']);
    busy.open();
    await box.acca(['wait', 'a']);
    expect(cardIn(box, 'a')).toMatchObject({ status: 'superseded', report: { text: 'finished anyway' } });
  });

  it('of an older attempt never displaces the report, and no worker replaces the plan', async () => {
    const box = workshop();
    await box.ok(['handoff', 'the big plan']);
    await box.ok(['task', 'add', 'RUN acca handoff "my small plan"\nSAY first']);
    await box.ok(['dispatch', 'a', '--wait']);
    await box.ok(['dispatch', 'a', '--say', 'SAY second', '--wait']);
    const older = { env: { ACCA_SESSION: cardIn(box, 'a')?.attempts[0]?.sessionId ?? '' } };
    expect(await box.ok(['report', 'stale', '--blocked'], older)).toContain('late report');
    expect(cardIn(box, 'a')).toMatchObject({
      status: 'ready-for-review',
      report: { text: 'second' },
      otherReports: [{ text: 'first' }, { text: 'stale', late: true }],
    });
    expect(await box.json(['handoff'])).toMatchObject({ plan: 'the big plan' });
    expect(await box.ok(['brief'], older)).toMatch(/worker of card a.*the big plan.*my small plan.*My card a/s);
  });
});

describe('the queue', () => {
  it('holds, with one notice, while the account runs on paid overage', async () => {
    const box = workshop('capacity = 1');
    const moveClock = movableClock(box);
    setProviderState(box.profile, { kind: 'overage', until: Date.now() + HOUR });
    for (const text of ['one', 'two', 'three']) await box.ok(['task', 'add', text]);
    await box.ok(['dispatch', 'a', 'b', 'c']);
    await cardReaches(box, 'a', 'ready-for-review');
    await cardWhere(box, 'c', ({ note }) => note?.includes('paid overage'));
    expect(shiftOf(box).order).toEqual(['a']);
    moveClock(6 * HOUR);
    await box.ok(['wait', 'b', 'c']);
    expect(box.eventsOf('queue.held')).toHaveLength(1);
  });

  it.each(['a file', 'a link'])(
    'says why each card waits, and starts when config.toml, as %s, lets it',
    async (kind) => {
      const box = workshop('capacity = 0');
      if (kind === 'a link') {
        const [path, target] = [join(box.folder('acca'), 'config.toml'), join(box.folder('dotfiles'), 'acca.toml')];
        renameSync(path, target);
        symlinkSync(target, path);
      }
      await box.ok(['task', 'add', 'one']);
      await box.ok(['task', 'add', 'two', '--after', 'a']);
      await box.ok(['dispatch', 'a', 'b']);
      expect(await box.ok(['status'])).toMatch(/Queue: a. Paused, .*\nQueue: b. Waits for the cards/);
      box.configure('[work]\ncapacity = 1');
      await cardReaches(box, 'b', 'ready-for-review');
      expect(shiftOf(box).order).toEqual(['a', 'b']);
    },
  );

  it('outlives the daemon, and so does a wait', async () => {
    const box = workshop('capacity = 1');
    const busy = gate(box);
    await box.ok(['task', 'add', `${busy.line}\nSAY still here`]);
    await box.ok(['task', 'add', 'two']);
    const { done } = box.start(['dispatch', 'a', 'b', '--wait']);
    await box.sees('turn.started');
    await kill(box.daemon());
    busy.open();
    expect(await done).toMatchObject({ code: 0, stdout: expect.stringContaining('still here') });
    expect(box.requests()).toHaveLength(2);
  });

  it('does not take the time that the daemon was down for silence', async () => {
    const box = workshop();
    const moveClock = movableClock(box);
    const busy = gate(box);
    await box.ok(['task', 'add', busy.line]);
    await box.ok(['dispatch', 'a']);
    await box.sees('turn.started');
    await box.ok(['daemon', 'stop']);
    busy.open();
    await until('the end of the turn', () => box.served().length > 0);
    moveClock(5 * HOUR);
    expect(await box.json(['wait', 'a'])).toMatchObject({ cards: [{ outcome: 'succeeded' }] });
  });

  it('goes on after a reboot, but never on another login', async () => {
    const box = workshop('capacity = 1');
    for (const text of ['SLOW 600', 'two', 'three']) await box.ok(['task', 'add', text]);
    await box.ok(['dispatch', 'a', 'b']);
    await box.ok(['dispatch', 'c'], { env: { SIMULATED_TOKEN: 'dummy' } });
    await box.sees('turn.started');
    await box.reboot();
    const { stdout } = await box.acca(['wait', '--json']);
    expect(JSON.parse(stdout).cards.map(({ outcome }: { outcome: string }) => outcome)).toEqual([
      'interrupted',
      'succeeded',
      'login_lost',
    ]);
    expect(cardIn(box, 'c')?.attempts[0]?.detail).toBe('Not stored: SIMULATED_TOKEN.');
  });

  it('returns from wait --any at the first outcome', async () => {
    const box = workshop();
    for (const text of ['SLOW 600', 'two']) await box.ok(['task', 'add', text]);
    await box.ok(['dispatch', 'a', 'b']);
    expect(await box.json(['wait', 'a', 'b', '--any'])).toMatchObject({ cards: [{ id: 'b' }], pending: ['a'] });
    await box.ok(['stop', cardIn(box, 'a')?.attempts[0]?.sessionId ?? '']);
    expect(await cardReaches(box, 'a', 'blocked')).toMatchObject({ outcome: 'interrupted' });
  });
});
