import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { allSessions } from '@acca/store/sessions';
import { scriptedAgent } from '../../test/support/scripted-agent';
import { SimulatedSandbox } from '../../test/support/simulated';
import { until } from '../../test/support/until';
import { type Figure, medians, type Suite } from '../measure';
import { usageOf } from '../processes';

const SESSIONS = 100;
const SETTLE_MS = 30_000;
const IDLE_MS = 60_000;

type Report = (figure: Figure) => void;

async function manySessions(box: SimulatedSandbox, report: Report): Promise<void> {
  box.configure('[resume]\nstagger = "200ms"\n');
  const reset = box.refuse((SESSIONS * 500 + SETTLE_MS + IDLE_MS) / 1000);
  for (let count = 0; count < SESSIONS; count++) await box.detached(['simulated', 'the task']);
  await box.sees('reset.estimated', { count: SESSIONS });
  await delay(SETTLE_MS);
  const sample = () => ({ daemon: usageOf(box.daemon()?.pid), host: usageOf(box.session()?.hostProcess?.pid) });
  const before = sample();
  await delay(IDLE_MS);
  const { daemon, host } = sample();
  report({
    what: `Idle daemon, ${SESSIONS} sessions waiting, memory`,
    value: daemon.megabytes,
    unit: 'MB',
    goal: '80 MB',
  });
  report({
    what: '  its CPU',
    value: (100 * (daemon.cpuMs - before.daemon.cpuMs)) / IDLE_MS,
    unit: '%',
    goal: '0.1 %',
  });
  report({ what: 'Idle host, memory', value: host.megabytes, unit: 'MB', goal: '60 MB' });
  report({ what: '  its wake-ups in a minute', value: host.wakeUps - before.host.wakeUps, unit: '', goal: '0' });

  await delay(reset - Date.now());
  await until('every resume', () => box.read(allSessions)?.every(({ state }) => state === 'active.resumed'), 300_000);
  const conversations = new Set(box.served().map(({ conversationId }) => conversationId));
  report({
    what: `Of ${SESSIONS} limited together, continued`,
    value: conversations.size,
    unit: '',
    goal: `${SESSIONS}`,
  });
  report({ what: '  continued twice', value: box.served().length - conversations.size, unit: '', goal: '0' });
}

async function flood(box: SimulatedSandbox, report: Report, what: string, line: string): Promise<void> {
  const script = `const block = Buffer.from(${JSON.stringify(line)}.repeat(10_000));
    process.stdin.once('data', () => {
      for (let sent = 0; sent < 1e9; sent += block.length) process.stdout.write(block);
      require('node:fs').writeFileSync('finished', '');
    });
    console.log('ready');`;
  const other = await box.detached();
  const window = box.terminal(['run', '--name', 'flood', scriptedAgent(box, script)]);
  await window.shows('ready');
  const peekOther = async () => (await medians(20, () => box.ok(['peek', other])))[0] ?? 0;
  const quiet = { what: 'with no flood', value: await peekOther() };
  const pid = box.session('flood')?.hostProcess?.pid;
  const atRest = { what: 'before', value: usageOf(pid).megabytes };
  window.pty.pause();
  window.type('\r');
  await delay(3000);
  const early = { what: 'after 3 s', value: usageOf(pid).peakMegabytes };
  const peekMs = await peekOther();
  await until('the end of the flood', () => existsSync(join(box.project, 'finished')), 600_000);
  report({
    what: `Host's peak over 1 GB of ${what}, client stalled`,
    value: usageOf(pid).peakMegabytes,
    unit: 'MB',
    baseline: early,
  });
  await delay(SETTLE_MS);
  report({ what: '  half a minute later', value: usageOf(pid).megabytes, unit: 'MB', baseline: atRest });
  report({ what: '  acca peek of another session meanwhile', value: peekMs, unit: 'ms', baseline: quiet });
}

const suite: Suite = async (report) => {
  const parts = [
    (box: SimulatedSandbox) => manySessions(box, report),
    (box: SimulatedSandbox) => flood(box, report, 'lines', `${'x'.repeat(99)}\n`),
    (box: SimulatedSandbox) => flood(box, report, 'one line', 'x'.repeat(100)),
  ];
  for (const part of parts) {
    const box = new SimulatedSandbox();
    await part(box).finally(() => box.dispose());
  }
};

export default suite;
