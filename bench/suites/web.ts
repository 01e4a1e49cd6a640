import { setTimeout as delay } from 'node:timers/promises';
import { DAY, SECOND } from '@acca/protocol/time';
import { launchBrowser, openTab } from '../../test/support/browser';
import { Recorder } from '../../test/support/recorder';
import { recordSampleDay } from '../../test/support/sample-day';
import { Sandbox } from '../../test/support/sandbox';
import { ask, serve } from '../../test/support/web';
import { type Figure, medians, percentile, type Suite } from '../measure';

const SESSIONS = 50;
const ROUNDS = 200;

/** Half an hour's worth. */
const REFRESHES = 360;

/** The sample day, filled up with sessions whose turns are spread over the past week. */
async function monitorOf(user: Sandbox, eventCount: number) {
  const recorder = new Recorder(user.state);
  const start = Date.now() - 7 * DAY;
  const busy = Array.from({ length: SESSIONS - 3 }, (_, index) => recorder.session(`s${index}`, start));
  recorder.db.$client.exec(`
    with recursive counter(n) as (select 0 union all select n + 1 from counter where n + 1 < ${eventCount})
    insert into events (at, session_id, actor, type, payload, state_before, state_after)
    select ${start} + n * ${Math.floor((7 * DAY) / eventCount)}, 's' || (n / 4 % ${busy.length}), 'host',
      case n % 4 when 0 then 'turn.started' when 2 then 'turn.accepted' else 'activity.changed' end,
      case n % 4 when 1 then '{"activity":"working"}' when 3 then '{"activity":"idle"}' else '{"cursor":0}' end,
      'active.running', 'active.running'
    from counter`);
  recordSampleDay(recorder, Date.now());
  const { url } = await serve(user, ['web', '--port', '0']);
  let turns = 0;
  return {
    url,
    addTurn: () => busy[turns++ % busy.length]?.works(Date.now(), Date.now()),
    async status(): Promise<void> {
      const { status, body } = await ask(`${url}api/status`);
      if (status !== 200) throw new Error(body);
    },
  };
}

type Monitor = Awaited<ReturnType<typeof monitorOf>>;

async function timeRefresh(monitor: Monitor): Promise<number> {
  monitor.addTurn();
  return (await medians(1, monitor.status))[0] ?? Number.NaN;
}

async function pageGrowth(monitor: Monitor): Promise<Figure[]> {
  const browser = await launchBrowser();
  try {
    const { page } = await openTab(browser);
    const devtools = await page.context().newCDPSession(page);
    await page.goto(monitor.url);
    page.on('request', monitor.addTurn);
    const sizeAfterRefreshes = async () => {
      // The page refreshes at once when it comes into view. One script does it all, since each would stay on the heap.
      const timer = await page.evaluate("setInterval(() => document.dispatchEvent(new Event('visibilitychange')), 10)");
      for (let count = 0; count < REFRESHES; count++) await page.waitForEvent('requestfinished');
      await page.evaluate(`clearInterval(${timer})`);
      // Each request leaves a timer behind for ten seconds.
      await delay(11 * SECOND);
      await devtools.send('HeapProfiler.collectGarbage');
      const { usedSize } = await devtools.send('Runtime.getHeapUsage');
      return { heap: usedSize / 1e6, nodes: (await devtools.send('Memory.getDOMCounters')).nodes };
    };
    const first = await sizeAfterRefreshes();
    const second = await sizeAfterRefreshes();
    const after = (value: number) => ({ baseline: { what: `after ${REFRESHES}`, value }, goal: 'no growth' });
    return [
      { what: `Page heap after ${2 * REFRESHES} refreshes`, value: second.heap, unit: 'MB', ...after(first.heap) },
      { what: `Page size after ${2 * REFRESHES} refreshes`, value: second.nodes, unit: 'nodes', ...after(first.nodes) },
    ];
  } finally {
    await browser.close();
  }
}

const suite: Suite = async (report) => {
  const users = [new Sandbox(), new Sandbox()] as const;
  try {
    const small = await monitorOf(users[0], 100_000);
    const large = await monitorOf(users[1], 1_000_000);
    report({ what: 'First /api/status, 100,000 events', value: await timeRefresh(small), unit: 'ms' });
    report({ what: 'First /api/status, 1,000,000 events', value: await timeRefresh(large), unit: 'ms' });
    const rounds: [number, number][] = [];
    for (let round = 0; round < ROUNDS; round++) rounds.push([await timeRefresh(small), await timeRefresh(large)]);
    const median = (column: 0 | 1): number =>
      percentile(
        rounds.map((times) => times[column]),
        0.5,
      );
    report({ what: '/api/status, 50 sessions, 100,000 events', value: median(0), unit: 'ms', goal: '20 ms' });
    const baseline = { what: '100,000 events', value: median(0) };
    report({ what: '/api/status, 50 sessions, 1,000,000 events', value: median(1), unit: 'ms', baseline, goal: '2×' });
    for (const figure of await pageGrowth(small)) report(figure);
  } finally {
    for (const user of users) await user.dispose();
  }
};

export default suite;
