import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DAY, HOUR, MINUTE } from '@acca/protocol/time';
import { getAccount } from '@acca/store/usage';
import { describe, expect, it } from 'vitest';
import { movableClock } from '../support/clock';
import { MeteredSandbox, USAGE_TOKEN } from '../support/metered';
import { forThisTest } from '../support/per-test';
import { CONTINUE } from '../support/simulated';
import { until } from '../support/until';

function metered(options?: Parameters<MeteredSandbox['prepare']>[0]): Promise<MeteredSandbox> {
  return forThisTest(new MeteredSandbox()).prepare(options);
}

function continues(box: MeteredSandbox) {
  return box.requests().filter(({ prompt }) => CONTINUE.test(prompt));
}

/** One session that meets a limit of a second, after which the provider serves again. */
async function stopBriefly(box: MeteredSandbox): Promise<void> {
  box.refuseOnce(1);
  await box.waiting('one');
}

/** Sessions that wait for an hour, with a meter that agrees. */
async function stopForLong(box: MeteredSandbox, ...names: string[]): Promise<number> {
  const reset = box.refuse(3600);
  box.endpoint.show({ five_hour: [100, reset] });
  for (const name of names) await box.waiting(name);
  await box.sees('usage.observed');
  return reset;
}

describe('the probe before a resume', () => {
  it('moves the wait to the weekly reset, and nothing is typed', async () => {
    const box = await metered();
    const weekly = Date.now() + 3 * DAY;
    box.endpoint.show({ five_hour: [0, Date.now() + 5 * HOUR], seven_day: [100, weekly] });
    await stopBriefly(box);
    await box.sees('probe.finished');
    expect(box.session()).toMatchObject({ state: 'stopped.waiting', context: { resetSource: 'exact' } });
    expect(box.session()?.context.resetAt).toBeCloseTo(weekly, -4);
    expect(box.eventsOf('delivery.sent')).toEqual([]);
    expect(await box.ok(['status'])).toMatch(/weekly +█+ 100% {2}resets .+ \(in [23]d \d+h\)/);
  });

  it('is made by the next session when the first logs in through a variable', async () => {
    const box = await metered();
    const moveClock = movableClock(box);
    box.refuse(3600);
    box.env.CLAUDE_CODE_OAUTH_TOKEN = 'dummy';
    await box.waiting('one');
    delete box.env.CLAUDE_CODE_OAUTH_TOKEN;
    box.refuse(3601);
    await box.waiting('two');
    await box.sees('usage.unreadable');
    box.allow();
    box.endpoint.show({ seven_day: [100, Date.now() + 3 * DAY] });
    moveClock(2 * HOUR);
    await box.sees('probe.finished', { session: 'two' });
    expect(box.session('two')?.context.resetAt).toBeGreaterThan(Date.now() + 2 * DAY);
  });

  it("is not held by another model's window", async () => {
    const box = await metered();
    box.endpoint.show({ five_hour: [0, Date.now() + 5 * HOUR], seven_day_opus: [100, Date.now() + 3 * DAY] });
    await stopBriefly(box);
    await box.reaches('RESUMED');
    expect(await box.ok(['status'])).toMatch(/weekly opus +█+ 100%/);
  });

  it('lets the resume go while its question is still unanswered', async () => {
    const box = await metered();
    box.endpoint.reply = null;
    await stopBriefly(box);
    await box.reaches('RESUMED');
    expect(box.endpoint.requests).toHaveLength(1);
    expect(box.eventsOf('usage.unreadable')).toEqual([]);
  });
});

describe('during a long wait', () => {
  it('an early reset resumes the sessions of the account, one after the other', async () => {
    const box = await metered({ checkEvery: '1s' });
    await stopForLong(box, 'one', 'two', 'three');
    box.allow();
    box.endpoint.show({ five_hour: [0, Date.now() + 5 * HOUR] });
    for (const name of ['one', 'two', 'three']) await box.reaches('RESUMED', name);
    const turns = box
      .events()
      .flatMap(({ event }) => (/^(probe.finished|turn.accepted)$/.test(event.type) ? event.type : []));
    expect(turns).toEqual(Array(3).fill(['probe.finished', 'turn.accepted']).flat());
    expect(continues(box)).toHaveLength(3);
  });

  it('a meter that is wrong costs one refused turn, and the other sessions stay put', async () => {
    const box = await metered({ checkEvery: '1s' });
    const reset = await stopForLong(box, 'one', 'two');
    box.endpoint.show({ five_hour: [3, reset] });
    await box.sees('probe.finished', { count: 2 });
    await box.sees('usage.observed', { count: box.eventsOf('usage.observed').length + 2 });
    expect(continues(box)).toMatchObject([{ outcome: 'limit' }]);
    const { sessions, usage } = await box.json(['status']);
    expect(sessions).toMatchObject([{ status: 'WAITING' }, { status: 'WAITING' }]);
    expect(box.session('two')?.context.resetAt).toBeCloseTo(reset, -4);
    expect(usage).toMatchObject([{ window: 'five_hour', usedPercent: 100 }]);
  });

  it('a stop that named no time gets its reset from the meter', async () => {
    const box = await metered();
    const reset = box.refuse(3600, 'limit_without_time');
    box.endpoint.show({ five_hour: [100, reset] });
    await box.waiting('one');
    const { context } = await box.sessionWhere(({ context }) => context.resetSource === 'exact');
    expect(context.resetAt).toBeCloseTo(reset, -4);
  });
});

describe('the OAuth usage endpoint', () => {
  it('is left alone unless the owner opts in', async () => {
    const box = await metered({ oauth: false });
    await stopBriefly(box);
    await box.reaches('RESUMED');
    expect(box.endpoint.requests).toEqual([]);
  });

  it("is only read, under acca's name, and the token is neither changed nor kept", async () => {
    const box = await metered();
    const login = readFileSync(box.credentials, 'utf8');
    await stopForLong(box, 'one');
    expect(box.endpoint.requests).toMatchObject([
      {
        method: 'GET',
        url: '/api/oauth/usage',
        headers: { 'user-agent': 'acca', authorization: `Bearer ${USAGE_TOKEN}` },
      },
    ]);
    await box.reboot();
    const files = readdirSync(box.state, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
    expect(files.filter(({ parentPath, name }) => readFileSync(join(parentPath, name)).includes(USAGE_TOKEN))).toEqual(
      [],
    );
    expect(readFileSync(box.credentials, 'utf8')).toBe(login);
  });

  it('is not asked again after a 429, even by a new daemon, and the last figures stay', async () => {
    const box = await metered({ checkEvery: '1s' });
    box.endpoint.show({ seven_day: [41, Date.now() + DAY] });
    box.refuse(3600);
    await box.waiting('one');
    await box.sees('usage.observed');
    box.endpoint.reply = { status: 429, headers: { 'retry-after': '3000' } };
    const { at } = await box.sees('usage.unreadable');
    const asked = box.endpoint.requests.length;
    await box.ok(['daemon', 'stop']);
    await box.ok(['daemon', 'start']);
    box.refuseOnce(1);
    await box.waiting('two');
    await box.reaches('RESUMED', 'two');
    expect(box.endpoint.requests).toHaveLength(asked);
    const account = box.read((db) => getAccount(db, { tool: 'claude', profile: box.profile }));
    expect(account?.retryAt).toBeCloseTo(at + 50 * MINUTE, -4);
    expect(await box.ok(['status'])).toMatch(/weekly .+ 41%.+\n {2}The last read failed: the provider asks for fewer/);
  });

  it('tells an expired login from a provider out of reach, and recovers', async () => {
    const box = await metered({ checkEvery: '1s' });
    const login = readFileSync(box.credentials, 'utf8');
    await stopForLong(box, 'one');
    const showsFault = (fault: string | null) =>
      until(`the fault ${fault}`, async () => (await box.json(['status'])).usage[0].fault === fault);
    writeFileSync(box.credentials, JSON.stringify({ claudeAiOauth: { accessToken: 'old', expiresAt: 1 } }));
    await showsFault('expired');
    await box.endpoint.dispose();
    writeFileSync(box.credentials, login);
    await showsFault('offline');
    await box.endpoint.start();
    await showsFault(null);
    expect(box.endpoint.requests.map(({ headers }) => headers.authorization)).not.toContain('Bearer old');
  });

  it("is not asked with the profile's login for a session that has its own", async () => {
    const box = await metered();
    box.env.CLAUDE_CODE_OAUTH_TOKEN = 'dummy';
    await stopBriefly(box);
    await box.reaches('RESUMED');
    expect(box.endpoint.requests).toEqual([]);
  });
});
