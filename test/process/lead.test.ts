import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { forThisTest } from '../support/per-test';
import { TeamSandbox } from '../support/team';
import { until } from '../support/until';

const ONE = ['--as', 'one'];
const TWO = ['--as', 'two'];
const AS_AGENT = { env: { ACCA_SESSION: 'nosuch' } };

function hasLapsed(box: TeamSandbox) {
  return until('the lease run out', async () => (await box.json(['lead'])).state === 'vacant');
}

/** A run that says when it has begun, and ends when its stdin does. */
async function startRun(box: TeamSandbox, who: string[] = []) {
  const run = box.start(['lead', 'run', ...who, '--', 'sh', '-c', 'echo begun | tee -a runs; exec cat'], {
    stdin: null,
  });
  await until('the run begin', () => run.output.stdout.includes('begun'));
  return run;
}

describe('the lead', () => {
  it('is renewed under its fence, and a new holder raises the fence', async () => {
    const box = forThisTest(new TeamSandbox());
    const first = await box.json(['lead', 'take', '--cap', 'claude=2', ...ONE]);
    expect(first).toMatchObject({ holder: 'one', fence: 1, renewed: false });
    const renewed = await box.json(['lead', 'take', '--for', '2h', ...ONE]);
    expect(renewed).toMatchObject({ fence: 1, renewed: true, token: first.token, caps: { claude: 2 } });
    expect(renewed.expiresAt > first.expiresAt).toBe(true);
    expect(await box.refusal(['lead', 'take', ...TWO])).toContain('one holds the lead');
    expect(await box.refusal(['lead', 'release', '--off', ...TWO])).toContain('one holds the lead');
    await box.ok(['lead', 'release', ...ONE]);
    expect(await box.json(['lead', 'take', ...TWO])).toMatchObject({ holder: 'two', fence: 2, caps: {} });
    expect(await box.refusal(['lead', 'run', '--token', first.token, '--', 'true'])).toContain('two holds the lead');
  });

  it('keeps its token in an owner-only file and out of the store, and takes it from a flag or a variable', async () => {
    const box = forThisTest(new TeamSandbox());
    const { token } = await box.json(['lead', 'take', ...ONE]);
    const folder = join(box.state, 'lead-tokens');
    expect(readdirSync(folder).map((file) => statSync(join(folder, file)).mode & 0o777)).toEqual([0o600]);
    await box.ok(['lead', 'run', ...TWO, '--token', token, '--', 'true']);
    await box.ok(['lead', 'run', ...TWO, '--', 'true'], { env: { ACCA_LEAD_TOKEN: token } });
    await box.refusal(['lead', 'run', ...ONE, '--', 'true'], 1, { env: { ACCA_LEAD_TOKEN: 'another' } });
    const files = readdirSync(box.state).filter((file) => /^acca\.(db|log)/.test(file));
    expect(files.filter((file) => readFileSync(join(box.state, file)).includes(token))).toEqual([]);
  });

  it('refuses a late write and a late renewal, and guards until it is turned off', async () => {
    const box = forThisTest(new TeamSandbox());
    await box.ok(['lead', 'take', '--for', '1s', ...ONE]);
    await hasLapsed(box);
    const write = ['--', 'touch', 'ran'];
    expect(await box.refusal(['lead', 'run', ...ONE, ...write])).toMatch(/Your lead expired.*acca lead take/);
    expect(await box.refusal(['lead', 'run', ...TWO, ...write])).toMatch(/nobody holds it.*acca lead take/);
    expect(await box.refusal(['lead', 'take', ...ONE])).toContain('cannot be renewed');
    expect(existsSync(join(box.project, 'ran'))).toBe(false);
    expect(await box.json(['lead', 'take', ...ONE])).toMatchObject({ fence: 2 });
    await box.ok(['lead', 'release', ...ONE]);
    expect(await box.refusal(['lead', 'release', '--off'], 1, AS_AGENT)).toContain('your own terminal');
    await box.ok(['lead', 'release', '--off', ...TWO]);
    await box.ok(['lead', 'run', ...TWO, ...write]);
    expect(await box.json(['lead', 'take', ...TWO])).toMatchObject({ fence: 3 });
  });

  it("is its holder's in any letter case", async () => {
    const box = forThisTest(new TeamSandbox());
    await box.ok(['lead', 'take', '--as', 'Ana']);
    expect(await box.json(['lead', 'take', '--as', 'ana'])).toMatchObject({ fence: 1, renewed: true });
  });

  it("is an agent's only if a person shares it, whatever name the agent goes by", async () => {
    const box = forThisTest(new TeamSandbox());
    const asAgent = { env: { ACCA_SESSION: await box.detached(['--name', 'api', 'simulated']), ACCA_AS: 'one' } };
    await box.ok(['lead', 'take', ...ONE]);
    for (const args of [
      ['handoff', 'Mine'],
      ['lead', 'take', ...ONE],
      ['lead', 'release'],
    ]) {
      expect(await box.refusal(args, 1, asAgent)).toContain('one holds the lead');
    }
    expect(await box.refusal(['lead', 'take', '--share', 'api'], 1, asAgent)).toContain('your own terminal');
    expect(await box.refusal(['lead', 'take', '--share', 'apy', ...ONE])).toContain('apy');
    expect(await box.ok(['lead', 'take', '--share', 'api', ...ONE])).toContain('Shared');
    await box.ok(['handoff', 'Mine'], asAgent);
    await box.refusal(['handoff', 'Mine', ...ONE], 1, AS_AGENT);
    await box.ok(['lead', 'release', ...ONE]);
    await box.ok(['lead', 'take', ...ONE]);
    await box.refusal(['handoff', 'Mine'], 1, asAgent);
  });

  it('can be taken by a controlling agent, which can neither lift the caps nor lock a person out', async () => {
    const box = forThisTest(new TeamSandbox());
    await box.ok(['lead', 'take', '--cap', 'claude=1']);
    await box.ok(['lead', 'release']);
    expect(await box.refusal(['lead', 'take', '--cap', 'claude=9'], 1, AS_AGENT)).toContain('the cap claude=1');
    expect((await box.json(['lead', 'take', '--cap', 'codex=2'], AS_AGENT)).caps).toEqual({ claude: 1, codex: 2 });
    expect(await box.refusal(['handoff', 'Mine'])).toContain('any person can run: acca lead release');
    await box.refusal(['lead', 'release'], 1, { env: { ACCA_SESSION: 'another' } });
    await box.ok(['handoff', 'Mine'], AS_AGENT);
    expect(await box.json(['lead', 'release'])).toMatchObject({ state: 'vacant' });
  });

  it("never passes to a worker, even one whose card is assigned to the holder's name", async () => {
    const box = forThisTest(new TeamSandbox());
    await box.ok(['lead', 'take', ...ONE]);
    await box.ok(['task', 'add', 'Build it', '--to', 'one']);
    await box.ok(['dispatch', 'a', '--agent', 'simulated', '--wait', ...ONE]);
    const asWorker = { env: { ACCA_SESSION: box.session()?.id ?? '', ACCA_AS: 'one' } };
    expect(await box.refusal(['lead', 'run', '--', 'true'], 1, asWorker)).toContain('one holds the lead');
    await box.ok(['lead', 'release', ...ONE]);
    expect(await box.refusal(['lead', 'take'], 1, asWorker)).toContain('A worker cannot take the lead');
  });

  it('belongs to one project, which its worktrees share', async () => {
    const box = forThisTest(new TeamSandbox());
    await box.ok(['lead', 'take', ...ONE]);
    const worktree = join(box.root, 'worktree');
    box.git('worktree', 'add', worktree);
    expect(await box.json(['lead', '-C', worktree])).toMatchObject({ holder: 'one' });
    expect(await box.json(['lead', '-C', box.folder('other')])).toMatchObject({ state: 'off' });
  });

  it('refuses a span or a cap that makes no sense', async () => {
    const box = forThisTest(new TeamSandbox());
    expect(await box.refusal(['lead', 'take', '--for', '30d'], 2)).toContain('1s to 7d');
    expect(await box.refusal(['lead', 'take', '--cap', 'claude'], 2)).toContain('--cap claude=2');
    expect(await box.refusal(['lead', 'take', '--cap', 'claude=many'], 2)).toContain('whole number');
    expect(await box.json(['lead'])).toMatchObject({ state: 'off' });
  });
});

describe('lead run', () => {
  it('passes the output and the exit code on, and records who ran what', async () => {
    const box = forThisTest(new TeamSandbox());
    const command = ['sh', '-c', 'echo "$1"; exit 3', 'sh', '--json $HOME'];
    expect(await box.acca(['lead', 'run', ...ONE, '--', ...command])).toMatchObject({
      code: 3,
      stdout: '--json $HOME\n',
    });
    expect(await box.refusal(['lead', 'run', '--', 'no-such-program'])).toContain('There is no program');
    expect((await box.json(['lead'])).runs).toMatchObject([{ command, author: 'one', state: 'ended', exitCode: 3 }]);
    expect(box.eventsOf('lead.run.started')).toMatchObject([{ actor: 'one' }]);
  });

  it('runs one at a time, and records the end across a restart of the daemon', async () => {
    const box = forThisTest(new TeamSandbox());
    const run = await startRun(box);
    expect(await box.refusal(['lead', 'run', '--', 'true'])).toContain('is still running');
    const [{ id }] = (await box.json(['lead'])).runs;
    expect(await box.refusal(['lead', 'clear', id, '--why', 'impatient'])).toContain('is still running');
    await box.reboot();
    run.child.stdin.end();
    expect(await run.done).toMatchObject({ code: 0, stderr: '' });
    expect((await box.json(['lead'])).runs).toMatchObject([{ id, state: 'ended', exitCode: 0 }]);
  });

  it.each(['SIGKILL', 'SIGTERM'] as const)(
    'cut short by %s is never replayed, and blocks until cleared',
    async (signal) => {
      const box = forThisTest(new TeamSandbox());
      await box.ok(['lead', 'take', ...ONE]);
      const run = await startRun(box, ONE);
      run.child.kill(signal);
      await run.done;
      await box.reboot();
      await box.ok(['lead', 'release', ...ONE]);
      await box.ok(['lead', 'take', ...TWO]);
      const [{ id, state }] = (await box.json(['lead'])).runs;
      expect(state).toBe('interrupted');
      expect(await box.refusal(['lead', 'run', ...TWO, '--', 'true'])).toContain(`acca lead clear ${id} --why`);
      expect(await box.refusal(['lead', 'clear', id.slice(0, -1), '--why', 'x', ...TWO])).toContain('exact id');
      expect(await box.refusal(['lead', 'clear', id, '--why', ' ', ...TWO], 2)).toContain('--why is empty');
      expect(await box.refusal(['lead', 'clear', id, '--why', 'x', ...ONE])).toContain('two holds the lead');
      await box.ok(['lead', 'clear', id, '--why', 'Nothing was pushed', ...TWO]);
      await box.ok(['lead', 'run', ...TWO, '--', 'true']);
      expect((await box.json(['lead'])).runs[0]).toMatchObject({ clearedBy: 'two', clearedWhy: 'Nothing was pushed' });
      expect(readFileSync(join(box.project, 'runs'), 'utf8')).toBe('begun\n');
    },
  );
});
