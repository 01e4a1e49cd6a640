import { execFileSync, spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DAY, HOUR, MINUTE } from '@acca/protocol/time';
import { saveUsage } from '@acca/store/usage';
import { describe, expect, it } from 'vitest';
import { MeteredSandbox, statusLineInput } from '../support/metered';
import { forThisTest } from '../support/per-test';
import { Recorder } from '../support/recorder';
import { Sandbox } from '../support/sandbox';
import { until } from '../support/until';

function metered(): Promise<MeteredSandbox> {
  return forThisTest(new MeteredSandbox()).prepare({ oauth: false });
}

function record(box: Sandbox, write: (recorder: Recorder) => void): void {
  const recorder = new Recorder(box.state);
  write(recorder);
  recorder.dispose();
}

describe('acca status', () => {
  it('shows each account apart, in local time and 80 columns, with the daemon down', async () => {
    const box = forThisTest(new Sandbox());
    const observedAt = Date.now() - 3.2 * HOUR;
    const resetsAt = Date.parse('2100-01-15T19:49:00Z');
    record(box, ({ db }) => {
      const save = (profile: string, window: string, usedPercent: number | null, reset: number | null) =>
        saveUsage(db, { tool: 'claude', profile }, [{ window, usedPercent, resetsAt: reset }], observedAt);
      save('/work', 'seven_day_overage_included', 99.9, resetsAt);
      save('/work', 'five_hour', 60, observedAt + HOUR);
      save('/home\x1b[2J', 'seven_day', null, resetsAt);
      save('/long unused', 'five_hour', 60, observedAt + HOUR);
    });
    const text = await box.ok(['status'], { env: { TZ: 'Asia/Kolkata' } });
    expect(text.split('\n').slice(2, 8)).toEqual([
      'claude  /work',
      expect.stringMatching(/^ {2}5-hour +unknown +was reset at .+ 3h ago$/),
      expect.stringMatching(/^ {2}weekly overage in… █{9}░ {2}99% {2}resets Jan 16 01:19 \(in \d+d \d+h\) +3h ago$/),
      'claude  /home[2J',
      expect.stringMatching(/^ {2}weekly +unknown +resets Jan 16 01:19/),
      '',
    ]);
    const { usage } = await box.json(['status']);
    expect(usage[1]).toMatchObject({
      tool: 'claude',
      profile: '/work',
      window: 'seven_day_overage_included',
      usedPercent: 99.9,
      resetsAt: '2100-01-15T19:49:00.000Z',
      observedAt: new Date(observedAt).toISOString(),
    });
    expect(usage.map(({ account }: { account: string }) => account)).toEqual([
      'claude',
      'claude',
      'claude 2',
      'claude 3',
    ]);
  });

  it('forecasts a limit from the status line, and warns once, across a restart too', async () => {
    const box = await metered();
    const now = Date.now();
    const resetsAt = now + 3 * HOUR;
    record(box, ({ db }) => {
      for (let ago = 40; ago > 0; ago--) {
        const windows = [{ window: 'five_hour', usedPercent: 75 - ago, resetsAt }];
        saveUsage(db, { tool: 'claude', profile: box.profile }, windows, now - ago * MINUTE);
      }
    });
    await box.detached(['claude']);
    const command = await box.statusLineCommand();
    const show = async (percent: number) => {
      execFileSync('sh', ['-c', command], { env: box.env, input: statusLineInput({ five_hour: [percent, resetsAt] }) });
      await until(`${percent}%`, async () => (await box.ok(['status'])).includes(`${percent}%`));
    };
    await show(75);
    expect(await box.ok(['status'])).toContain('limit in about 25 min');
    await box.ok(['daemon', 'stop']);
    await box.ok(['daemon', 'start']);
    await show(76);
    expect((await box.ok(['log'])).match(/claude has used \d+% of its 5-hour window/g)).toEqual([
      'claude has used 75% of its 5-hour window',
    ]);
  });

  it("leaves the user's status line its output and exit code when acca's side is gone", async () => {
    const box = await metered();
    const own = { type: 'command', command: `wc -c | tr -d ' '; echo "it's mine"; exit 3` };
    writeFileSync(join(box.profile, 'settings.json'), JSON.stringify({ statusLine: own }));
    await box.detached(['claude']);
    const command = await box.statusLineCommand();
    await box.reboot();
    const input = statusLineInput({ five_hour: [5, Date.now() + DAY] });
    expect(spawnSync('sh', ['-c', command], { env: box.env, input, encoding: 'utf8' })).toMatchObject({
      stdout: `${input.length + 1}\nit's mine\n`,
      stderr: '',
      status: 3,
    });
  });
});

describe('acca status --watch', () => {
  it('follows the sessions in place, with keys to choose, read the log, cancel, resume and quit', async () => {
    const box = await metered();
    const window = box.terminal(['status', '--watch']);
    await window.shows('No sessions');
    box.refuse(3600);
    await box.waiting('one');
    await box.waiting('two');
    await window.shows(/5-hour +█+ 100%[\s\S]+> one +claude +WAITING[\s\S]+two +claude +WAITING/);
    window.type('l');
    await window.shows('Usage limit hit');
    window.type('l\x1b[200~r cy q\x1b[201~cn');
    await window.shows('Nothing was cancelled');
    expect(box.eventsOf('resume.requested')).toEqual([]);
    window.type('cy');
    await window.shows(/> one +claude +RUNNING/);
    window.type('r');
    await window.shows('no wait to resume');
    box.allow();
    window.type('\x1b[Br');
    await window.shows(/> two +claude +RESUMED/);
    expect(window.text.match(/Daemon running/g)).toHaveLength(1);
    await until('the notice to go', () => !window.text.includes('Resuming two'));
    window.type('q');
    expect(await window.exited).toBe(0);
    expect(window.screen.buffer.active.type).toBe('normal');
    expect(box.served()).toHaveLength(1);
  });

  it('keeps the chosen session and the keys in a small window, and gives it back on a signal', async () => {
    const box = forThisTest(new Sandbox());
    record(box, (recorder) => {
      for (let index = 10; index < 50; index++) recorder.session(`s${index}`, Date.now() + index);
    });
    const window = box.terminal(['status', '-w'], { env: { NO_COLOR: '1' } });
    await window.shows('> s10');
    window.resize(50, 12);
    window.type('j'.repeat(45));
    await window.shows(/> s49[\s\S]+and \d+ more[\s\S]+q quit/);
    window.pty.kill('SIGTERM');
    await window.exited;
    expect(window.screen.modes).toMatchObject({ wraparoundMode: true, bracketedPasteMode: false });
    expect(window.screen.buffer.active.type).toBe('normal');
  });

  it('prints a line of JSON for each change', async () => {
    const box = await metered();
    const { output } = box.start(['status', '--watch', '--json']);
    await until('a first line', () => output.stdout.includes('\n'));
    await box.detached(['--name', 'one', 'claude']);
    await until('the session', () => /"one".*\n/.test(output.stdout));
    const lines = output.stdout
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line));
    expect([lines[0], lines.at(-1)]).toMatchObject([{ sessions: [] }, { sessions: [{ name: 'one' }] }]);
  });
});
