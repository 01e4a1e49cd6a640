import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DAY, HOUR, MINUTE } from '@acca/protocol/time';
import { saveUsage } from '@acca/store/usage';
import { MeteredSandbox, statusLineInput } from '../../test/support/metered';
import { Recorder } from '../../test/support/recorder';
import { ACCA, Sandbox } from '../../test/support/sandbox';
import { medians, type Suite } from '../measure';

const ROUNDS = 41;
const SESSIONS = 10_000;
const OLD_SAMPLES = 1_000_000;
const PROFILES = ['/one', '/two', '/three'];

/** Both go through a shell, as Claude Code runs them, and so does the baseline. */
const hookCalls: Suite = async (report) => {
  const box = await new MeteredSandbox().prepare({ oauth: false });
  try {
    await box.detached(['claude']);
    const statusLine = await box.statusLineCommand();
    const hooks = join(box.state, 'hosts', box.session()?.hostId ?? '', 'plugin/hooks/hooks.json');
    const hook: string = JSON.parse(readFileSync(hooks, 'utf8')).hooks.Stop[0].hooks[0].command;
    const shell = (command: string, input: string) => execFileSync('sh', ['-c', command], { env: box.env, input });
    let used = 0;
    const [bare = 0, ...times] = await medians(
      ROUNDS,
      () => shell('node -e 0', ''),
      () => shell(statusLine, statusLineInput({ five_hour: [++used, Date.now() + HOUR] })),
      () => shell(hook, '{"hook_event_name":"Stop"}'),
      () => shell(hook, '{"hook_event_name":"UserPromptSubmit"}'),
    );
    await box.sees('usage.observed', { count: ROUNDS });
    const goal = { unit: 'ms', baseline: { what: 'node -e 0', value: bare }, goal: 'at most 1.5×' };
    for (const [index, what] of ['a status-line call', 'a Stop hook', 'a prompt hook'].entries()) {
      report({ what, value: times[index] ?? Number.NaN, ...goal });
    }
  } finally {
    await box.dispose();
  }
};

function fillStore(recorder: Recorder, now: number): void {
  recorder.bus.transaction(() => {
    for (let index = 0; index < SESSIONS; index++) {
      const at = now - (SESSIONS - index) * MINUTE;
      const session = recorder.session(`s${index}`, at, { profile: PROFILES[index % PROFILES.length] });
      if (index < SESSIONS - 10) session.ends(at);
    }
    recorder.db.$client.exec(`
      with recursive counter(n) as (select 0 union all select n + 1 from counter where n + 1 < ${OLD_SAMPLES})
      insert into usage_samples (tool, profile, window, used_percent, observed_at)
      select 'claude', '/one', 'five_hour', n % 100, ${now - DAY} - n * ${MINUTE} from counter`);
    for (const profile of PROFILES) {
      for (let ago = DAY; ago >= 0; ago -= 2 * MINUTE) {
        const windows = [
          { window: 'five_hour', usedPercent: Math.max(0, 80 - ago / (2 * MINUTE)), resetsAt: now + 2 * HOUR },
          { window: 'seven_day', usedPercent: 60 - (30 * ago) / DAY, resetsAt: now + 3 * DAY },
        ];
        saveUsage(recorder.db, { tool: 'claude', profile }, windows, now - ago);
      }
    }
  });
}

const statusOfLargeStore: Suite = async (report) => {
  const [large, small] = [new Sandbox(), new Sandbox()];
  try {
    const recorders = [large, small].map(({ state }) => new Recorder(state)) as [Recorder, Recorder];
    fillStore(recorders[0], Date.now());
    recorders[1].session('s', Date.now());
    for (const recorder of recorders) recorder.dispose();
    const node = ({ env }: Sandbox, ...args: string[]) => execFileSync(process.execPath, args, { env });
    const [bare = 0, one = 0, many = 0] = await medians(
      ROUNDS,
      () => node(small, '-e', '0'),
      () => node(small, ACCA, 'status'),
      () => node(large, ACCA, 'status'),
    );
    const goal = { unit: 'ms', baseline: { what: 'node -e 0', value: bare }, goal: 'under 2×' };
    report({ what: 'status, one session', value: one, ...goal });
    report({ what: 'status, 10,000 sessions and a million samples', value: many, ...goal });
  } finally {
    await Promise.all([large.dispose(), small.dispose()]);
  }
};

const usage: Suite = async (report) => {
  await hookCalls(report);
  await statusOfLargeStore(report);
};

export default usage;
