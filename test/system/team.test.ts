import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { forThisTest } from '../support/per-test';
import { Sandbox } from '../support/sandbox';
import { Sshd } from '../support/sshd';
import { TeamSandbox } from '../support/team';
import { until } from '../support/until';

/** A host with a client of its own, and a second client that comes in through a real sshd. */
async function team() {
  const host = forThisTest(new TeamSandbox());
  const laptop = forThisTest(new Sandbox());
  forThisTest(await Sshd.start(host)).admit(laptop);
  const start = (args: string[], name = 'remote', stdin: string | null = '') =>
    laptop.start(['--host', 'box', '--cwd', host.project, ...args], { env: { ACCA_AS: name }, stdin });
  const remote = (args: string[], name?: string) => start(args, name).done;
  return { host, start, remote };
}

describe('a team on one host', () => {
  it("lets the second client read everything, and refuses its protected writes by the holder's name", async () => {
    const { host, remote } = await team();
    host.env.ACCA_AS = 'local';
    const record = {
      lead: ['take'],
      handoff: ['The plan'],
      task: ['add', 'The card'],
      note: ['lesson', 'The lesson'],
      rule: ['add', 'The rule'],
      ref: ['add', 'key', '--title', 'The source', '--source', 'S'],
      verify: ['--', 'true'],
    };
    for (const [command, args] of Object.entries(record)) {
      await host.ok([command, ...args]);
      expect(await remote([command, '--json'])).toMatchObject({ code: 0, stdout: await host.ok([command, '--json']) });
    }
    const writes = ['handoff Mine', 'dispatch a --agent simulated', 'task merged a', 'lead run -- true', 'lead take'];
    for (const write of writes) {
      expect(await remote(write.split(' '))).toMatchObject({
        code: 1,
        stderr: expect.stringContaining('local holds the lead'),
      });
    }
    expect((await remote(['verify', '--', 'test', '-f', 'README.md'])).stdout).toContain('Recorded: passed');
    await remote(['inbox', 'send', 'local', 'May I?']);
    expect(host.eventsOf('mail.sent')).toMatchObject([{ actor: 'remote' }]);
    await host.ok(['lead', 'release']);
    await remote(['lead', 'take']);
    expect(await remote(['dispatch', 'a', '--agent', 'simulated', '--wait'])).toMatchObject({ code: 0 });
    expect(host.session()?.startedBy).toBe('remote');
  });

  it('has one winner among twenty racing takes', async () => {
    const { host, remote } = await team();
    const names = Array.from({ length: 20 }, (_, index) => `racer-${index}`);
    const outcomes = await Promise.all(
      names.map((name, index) =>
        index % 2 ? remote(['lead', 'take'], name) : host.acca(['lead', 'take', '--as', name]),
      ),
    );
    const winners = names.filter((_, index) => outcomes[index]?.code === 0);
    expect(winners).toHaveLength(1);
    expect(outcomes.filter(({ stderr }) => stderr.includes(`${winners[0]} holds the lead`))).toHaveLength(19);
    expect(await host.json(['lead'])).toMatchObject({ holder: winners[0], fence: 1 });
  });

  it("refuses an expired holder's late write", async () => {
    const { host, remote } = await team();
    await remote(['lead', 'take', '--for', '1s']);
    await until('the lease run out', async () => (await host.json(['lead'])).state === 'vacant');
    expect((await remote(['handoff', 'Late'])).stderr).toContain('Your lead expired');
    await host.ok(['lead', 'take', '--as', 'local']);
    expect((await remote(['handoff', 'Late'])).stderr).toMatch(/local holds the lead.*fence 2/);
    expect(host.eventsOf('handoff.saved')).toEqual([]);
  });

  it('never replays a run whose connection was killed half-way', async () => {
    const { host, start, remote } = await team();
    await remote(['lead', 'take']);
    const run = start(['lead', 'run', '--', 'sh', '-c', 'echo begun | tee -a runs; exec sleep 100'], 'remote', null);
    await until('the run begin', () => run.output.stdout.includes('begun'));
    run.child.kill('SIGTERM');
    const { id } = await until('the run cut short', async () =>
      (await host.json(['lead'])).runs.find(({ state }: { state: string }) => state === 'interrupted'),
    );
    await host.reboot();
    expect((await remote(['lead', 'run', '--', 'true'])).stderr).toContain('no recorded end');
    await remote(['lead', 'clear', id, '--why', 'It had only begun']);
    expect(await remote(['lead', 'run', '--', 'true'])).toMatchObject({ code: 0 });
    expect(readFileSync(join(host.project, 'runs'), 'utf8')).toBe('begun\n');
  });
});
