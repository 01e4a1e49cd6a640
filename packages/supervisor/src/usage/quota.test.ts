import type { UsageReport } from '@acca/agents/adapter';
import type { Stop } from '@acca/protocol/session';
import { DAY, HOUR, MINUTE, SECOND } from '@acca/protocol/time';
import { getSession } from '@acca/store/sessions';
import { accountLimitedUntil, onOverage, recentReadings } from '@acca/store/usage';
import { publicUsage } from '@acca/store/usage-views';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { forThisTest } from '../../../../test/support/per-test';
import { PRIVATE, type RecordedSession, Recorder } from '../../../../test/support/recorder';
import { Sandbox } from '../../../../test/support/sandbox';
import { probe } from '../actors/probe';
import type { Daemon } from '../daemon';
import { askUsage, throttleWait } from './ask';
import { judgeQuota } from './quota';
import { recorder } from './recorder';

const probeUsage = vi.hoisted(() => vi.fn<() => Promise<UsageReport | null>>());
vi.mock('@acca/agents/registry', () => ({ loadAdapter: async () => ({ probeUsage }) }));
vi.mock('node:timers/promises', () => ({
  setTimeout: (ms: number, value: unknown) => new Promise((resolve) => setTimeout(resolve, ms, value)),
}));

const NOW = Date.parse('2030-01-01T12:00:00Z');
const ACCOUNT = { tool: 'claude', profile: `/${PRIVATE}/profile` };

type Meters = Record<string, [percent: number | null, resetsIn: number]>;

/** The recorder and the probe on a real store, with a clock that the test moves. */
function setUp() {
  const box = forThisTest(new Sandbox());
  vi.stubEnv('ACCA_HOME', box.state);
  vi.useFakeTimers({ now: NOW });
  probeUsage.mockReset().mockResolvedValue(null);
  const past = new Recorder(box.state);
  const { db } = past;
  const daemon = { db, bus: past.bus } as Daemon;
  recorder(daemon);
  probe(daemon);
  onTestFinished(() => {
    vi.useRealTimers();
    vi.unstubAllEnvs();
    past.dispose();
  });
  const reporter = past.session('reporter', NOW - DAY);
  const stored = ({ id }: RecordedSession) => getSession(db, id) ?? expect.fail(`${id} is not stored`);
  return {
    db,
    reporter,
    stored,
    ask: (session: RecordedSession) => askUsage(daemon, stored(session)),
    waiting: (id: string, resetsIn = 0, columns = {}) =>
      past.session(id, NOW - DAY, columns).waits(NOW - HOUR, NOW + resetsIn),
    read(meters: Meters, at = NOW, { login = PRIVATE, overage = null as boolean | null } = {}) {
      const windows = Object.entries(meters).map(([window, [usedPercent, resetsIn]]) => ({
        window,
        usedPercent,
        resetsAt: NOW + resetsIn,
      }));
      reporter.event(at, { type: 'usage.observed', windows, overage, login });
    },
    judge: (stop: Partial<Stop>, allowed: boolean | null = null) =>
      judgeQuota(
        db,
        ACCOUNT,
        { at: NOW - HOUR, resetAt: NOW, slackMs: 0, window: 'five_hour', ...stop } as Stop,
        allowed,
        NOW,
      ),
    shown: () => Object.fromEntries(publicUsage(db, NOW).map((row) => [row.window, row.usedPercent])),
  };
}

function fallDue(...sessions: RecordedSession[]): Promise<unknown> {
  for (const session of sessions) session.event(Date.now(), { type: 'deadline.reached', kind: 'resume' });
  return vi.advanceTimersByTimeAsync(0);
}

describe('the meters defer a resume', () => {
  it.each([
    ['five_hour', { seven_day: [100, DAY] }, DAY],
    ['five_hour', { seven_day: [99.5, DAY] }, null],
    ['five_hour', { seven_day: [100, -SECOND] }, null],
    ['five_hour', { seven_day_opus: [100, DAY] }, null],
    ['seven_day_opus', { seven_day_opus: [100, DAY], seven_day_sonnet: [100, 2 * DAY] }, DAY],
    ['five_hour_gemini', { seven_day_gemini: [100, DAY], seven_day_3p: [100, 2 * DAY] }, DAY],
  ] as [string, Meters, number | null][])('after a stop on %s, with %j, by %s', (window, meters, delay) => {
    const { read, judge } = setUp();
    read(meters);
    expect(judge({ window }).limitedUntil).toBe(delay && NOW + delay);
  });

  it('for the model whose reset a stop named, when it named no window', () => {
    const { read, judge } = setUp();
    read({ five_hour_gemini: [100, 0], seven_day_3p: [100, 2 * DAY] }, NOW - HOUR);
    read({ five_hour_gemini: [0, 5 * HOUR], seven_day_gemini: [100, DAY] });
    expect(judge({ window: null }).limitedUntil).toBe(NOW + DAY);
  });

  it('but not by a reading that a served turn, or the stop itself, has overtaken', () => {
    const { read, judge, reporter } = setUp();
    read({ seven_day: [100, DAY] }, NOW - 4 * HOUR);
    reporter.works(NOW - 3 * HOUR);
    read({ five_hour: [100, HOUR] }, NOW - 2 * HOUR);
    expect(judge({}).limitedUntil).toBeNull();
  });

  it("unless the provider's own word is that it serves", () => {
    const { read, judge } = setUp();
    read({ seven_day: [100, DAY] });
    expect(judge({}, true).limitedUntil).toBeNull();
  });

  it('as does its word that it does not, in growing steps and for an hour at most', () => {
    const { judge } = setUp();
    const delays = [0, MINUTE, 30 * MINUTE, HOUR].map((late) => judge({ resetAt: NOW - late }, false).limitedUntil);
    expect(delays).toEqual([NOW + 5 * SECOND, NOW + MINUTE, NOW + 10 * MINUTE, null]);
  });
});

describe('what is known of an account', () => {
  it('is its newest reading, and neither a late one nor an unknown replaces it', () => {
    const { read, shown } = setUp();
    read({ five_hour: [50, HOUR] }, NOW - MINUTE);
    read({ five_hour: [10, HOUR] }, NOW - HOUR);
    read({ five_hour: [null, HOUR] });
    expect(shown()).toEqual({ five_hour: 50 });
  });

  it('puts a refusal above a meter, until a turn is served', () => {
    const { db, read, shown, waiting, reporter } = setUp();
    waiting('one', HOUR);
    read({ five_hour: [86, HOUR] });
    expect([shown(), accountLimitedUntil(db, ACCOUNT, NOW)]).toEqual([{ five_hour: 100 }, NOW + HOUR]);
    reporter.works(NOW);
    expect([shown(), accountLimitedUntil(db, ACCOUNT, NOW)]).toEqual([{ five_hour: 86 }, null]);
  });

  it('is dropped when someone else logs in', () => {
    const { db, read, shown } = setUp();
    read({ five_hour: [90, HOUR], seven_day: [100, DAY] }, NOW - MINUTE);
    read({ five_hour: [2, HOUR] }, NOW, { login: 'other' });
    expect(shown()).toEqual({ five_hour: 2 });
    expect(recentReadings(db, ACCOUNT, 'five_hour', 0)).toMatchObject([{ usedPercent: 2 }]);
  });

  it('has overage until the window that ran out resets', () => {
    const { db, read } = setUp();
    read({ five_hour: [100, HOUR], seven_day: [20, DAY] }, NOW, { overage: true });
    expect([NOW, NOW + HOUR].map((now) => onOverage(db, ACCOUNT, now))).toEqual([true, false]);
  });

  it('grows by one sample in five minutes while the meter stands still', () => {
    const { db, read } = setUp();
    for (let ago = 9 * MINUTE; ago >= 0; ago -= 10 * SECOND) read({ five_hour: [50, HOUR] }, NOW - ago);
    expect(recentReadings(db, ACCOUNT, 'five_hour', 0).map(({ observedAt }) => NOW - observedAt)).toEqual([
      540 * SECOND,
      230 * SECOND,
      0,
    ]);
  });

  it('has no folder in its public view', () => {
    const { db, read } = setUp();
    read({ five_hour: [50, HOUR] });
    expect(JSON.stringify(publicUsage(db, NOW))).not.toContain(PRIVATE);
  });
});

describe('a wait ends early', () => {
  it.each([
    ['when the meter falls', [100, 86, 1], 'stopped.delivering'],
    ['not when the meter has shown free quota all along', [5, 5, 5], 'stopped.waiting'],
    ['not when readings arrive out of order', [100, 97], 'stopped.waiting'],
  ])('%s', async (_, percents, state) => {
    const { read, waiting, stored } = setUp();
    const session = waiting('one', HOUR);
    for (const percent of percents) read({ five_hour: [percent, HOUR] });
    await vi.advanceTimersByTimeAsync(0);
    expect(stored(session).state).toBe(state);
  });

  it('not while another window is used up', () => {
    const { read, waiting, stored } = setUp();
    const session = waiting('one', HOUR);
    for (const percent of [100, 0]) read({ five_hour: [percent, HOUR], seven_day: [100, DAY] });
    expect(stored(session).state).toBe('stopped.waiting');
  });

  it('when the provider changes its word', async () => {
    const { ask, waiting, stored } = setUp();
    const session = waiting('one', HOUR);
    const states = [];
    for (const allowed of [true, false, true]) {
      probeUsage.mockResolvedValue({ windows: [], allowed, overage: null });
      await ask(session);
      await vi.advanceTimersByTimeAsync(0);
      states.push(stored(session).state);
    }
    expect(states).toEqual(['stopped.waiting', 'stopped.waiting', 'stopped.delivering']);
  });
});

describe('at the reset', () => {
  it.each([
    ['hangs', () => new Promise<null>(() => {})],
    ['throws', () => Promise.reject(new Error('broken'))],
    [
      'answers nonsense',
      async () => ({
        windows: [{ window: '?', usedPercent: 100, resetsAt: NOW + DAY }],
        allowed: false,
        overage: null,
      }),
    ],
  ])('a probe that %s delays the resume by less than 2 s, and is recorded', async (_, behave) => {
    const { db, read, waiting, stored } = setUp();
    read({ seven_day: [40, DAY] });
    probeUsage.mockImplementation(behave);
    const session = waiting('one');
    await fallDue(session);
    await vi.advanceTimersByTimeAsync(1999);
    expect(stored(session).state).toBe('stopped.delivering');
    await vi.advanceTimersByTimeAsync(MINUTE);
    expect(publicUsage(db, NOW).at(-1)).toMatchObject({
      usedPercent: 40,
      fault: expect.stringMatching(/timeout|failed/),
    });
  });

  it("one probe serves an account's sessions, which go 2 s apart, and another account does not wait", async () => {
    const { waiting, stored } = setUp();
    const [one, two, other] = [waiting('one'), waiting('two'), waiting('other', 0, { profile: '/other' })];
    const states = () => [one, two, other].map((session) => stored(session).state);
    await fallDue(one, two, other);
    one.works(NOW);
    await vi.advanceTimersByTimeAsync(1999);
    expect(states()).toEqual(['active.resumed', 'stopped.probing', 'stopped.delivering']);
    await vi.advanceTimersByTimeAsync(1);
    expect(states()).toEqual(['active.resumed', 'stopped.delivering', 'stopped.delivering']);
    expect(probeUsage).toHaveBeenCalledTimes(2);
  });

  it('if the first is refused the rest stay put, also one that falls due later', async () => {
    const { waiting, stored } = setUp();
    const [one, two, late] = [waiting('one'), waiting('two'), waiting('late', MINUTE)];
    await fallDue(one, two);
    await vi.advanceTimersByTimeAsync(5 * SECOND);
    one.waits(Date.now(), NOW + DAY);
    await vi.advanceTimersByTimeAsync(MINUTE);
    await fallDue(late);
    const stayed = { state: 'stopped.waiting', context: { dueAt: NOW + DAY, deliveryCount: 0 } };
    expect([stored(two), stored(late)]).toMatchObject([stayed, stayed]);
  });
});

it('a throttled endpoint is left alone for as long as it asks, and never for less than a growing floor', () => {
  const waits = [throttleWait(0, 0), throttleWait(1, 0), throttleWait(99, 0), throttleWait(0, 3000 * SECOND)];
  expect(waits).toEqual([5 * MINUTE, 10 * MINUTE, HOUR, 50 * MINUTE]);
});
