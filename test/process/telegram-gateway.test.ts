import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { HOUR, MINUTE } from '@acca/protocol/time';
import { describe, expect, it } from 'vitest';
import { BOT_TOKEN, BotApi, dataOf, OWNER } from '../support/bot-api';
import { movableClock } from '../support/clock';
import { forThisTest } from '../support/per-test';
import { kill, type Sandbox } from '../support/sandbox';
import { SimulatedSandbox } from '../support/simulated';
import { startWaiting, withBot } from '../support/telegram';
import { until } from '../support/until';

function filesHolding(sandbox: Sandbox, text: string): string[] {
  const files = readdirSync(sandbox.state, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return files
    .filter(({ parentPath, name }) => readFileSync(join(parentPath, name), 'latin1').includes(text))
    .map(({ name }) => name);
}

function health(sandbox: Sandbox, pattern: RegExp): Promise<true> {
  return until(`${pattern} in the status`, async () => pattern.test(await sandbox.ok(['status'])));
}

describe('acca telegram setup', () => {
  it('takes the token unseen, keeps it private, and pairs whoever sends the code first', async () => {
    const bot = forThisTest(await new BotApi().start());
    const sandbox = forThisTest(new SimulatedSandbox());
    await sandbox.ok(['daemon', 'start']);
    const window = sandbox.terminal(['telegram', 'setup'], { env: { ACCA_TELEGRAM_API_ROOT: bot.url } });
    await window.shows('not shown');
    window.type(`${BOT_TOKEN}\r`);
    await window.shows(/\/start \w+/);
    const code = /\/start (\w+)/.exec(window.text)?.[1];

    bot.say('/start WRONGCODE2', { from: 666 });
    bot.say(`/start ${code}`);
    bot.say(`/start ${code}`, { from: 667 });
    expect(await window.exited).toBe(0);
    await bot.drained();
    expect(window.text).toContain(`Paired with User ${OWNER}`);
    expect(window.text).toContain(`/start@acca_test_bot ${code}`);
    expect(window.raw).not.toContain('dummy-bot');
    expect(bot.sent).toMatchObject([{ chatId: OWNER, text: expect.stringMatching(/^Paired/) }]);
    expect(bot.calls).toContainEqual(expect.objectContaining({ method: 'setMyCommands', status: 200 }));
    expect(statSync(join(sandbox.state, '.env')).mode & 0o777).toBe(0o600);
    expect(filesHolding(sandbox, BOT_TOKEN)).toEqual(['.env']);
    expect(await sandbox.ok(['notify', 'test'])).toBe(`telegram ${OWNER}: sent\n`);

    await sandbox.ok(['daemon', 'stop']);
    await sandbox.ok(['daemon', 'start'], { env: { ACCA_TELEGRAM_API_ROOT: bot.url } });
    await bot.drained();
    await sandbox.ok(['telegram', 'remove']);
    await until('the polling to end', () => !bot.isPolled);
    expect(await sandbox.json(['notify', 'status'])).toEqual([]);
    expect(filesHolding(sandbox, BOT_TOKEN)).toEqual([]);
  });

  it('is not said to be undone while the token is in the environment of the daemon', async () => {
    const { sandbox } = await withBot();
    expect(await sandbox.acca(['telegram', 'remove'])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('ACCA_TELEGRAM_TOKEN in its environment'),
    });
  });

  it('stores no token that cannot be used, and never repeats one', async () => {
    const bot = forThisTest(await new BotApi().start());
    const sandbox = forThisTest(new SimulatedSandbox());
    const setup = (stdin: string) =>
      sandbox.acca(['telegram', 'setup'], { stdin, env: { ACCA_TELEGRAM_API_ROOT: bot.url } });
    sandbox.folder('acca');

    const outcomes = [await setup('dummy-bot\n'), await setup('1:dummy-bot\r\n')];
    bot.webhook = 'https://example.test/hook';
    outcomes.push(await setup(BOT_TOKEN));
    await bot.dispose();
    outcomes.push(await setup(BOT_TOKEN));

    expect(outcomes.map(({ code, stderr }) => `${code} ${stderr}`)).toEqual(
      [/^2 .*no bot token/, /^1 .*does not know/, /^1 .*webhook/, /^1 .*cannot be reached/].map((pattern) =>
        expect.stringMatching(pattern),
      ),
    );
    expect(JSON.stringify(outcomes)).not.toContain('dummy-bot');
    expect(filesHolding(sandbox, 'dummy-bot')).toEqual([]);
  });
});

describe('a restart', () => {
  it('neither repeats a command that was carried out nor loses one that was not', async () => {
    const { sandbox, bot } = await withBot();
    await startWaiting(sandbox, 'api');
    await bot.receives(/^Usage limit hit/);
    // With no reply getting through, Telegram is never told that the updates were fetched.
    bot.fail = (method) => (method === 'sendMessage' ? { error_code: 502, description: 'Bad Gateway' } : null);
    bot.say('/resume_now api');
    bot.say('/help');
    await sandbox.sees('resume.requested');
    await kill(sandbox.daemon());
    bot.say('/cancel api', {}, { date: Math.floor((Date.now() - 3 * HOUR) / 1000) });
    bot.fail = () => null;
    await sandbox.ok(['daemon', 'start']);

    await bot.receives(/cancel was sent 3h 00m ago and is stale/);
    expect(bot.matching(/\/status: /)).toHaveLength(1);
    expect(sandbox.eventsOf('remote.command').map(({ event }) => event)).toMatchObject([
      { command: 'resume_now' },
      { command: 'help' },
    ]);
    expect(sandbox.eventsOf('wait.cancelled')).toEqual([]);
  });
});

describe('a button press, which has no date,', () => {
  async function withNotice() {
    const bot = forThisTest(await new BotApi().start());
    const sandbox = forThisTest(new SimulatedSandbox());
    Object.assign(sandbox.env, bot.variables());
    const moveClock = movableClock(sandbox);
    await startWaiting(sandbox, 'api');
    const notice = await bot.receives(/^Usage limit hit/);
    await bot.drained();
    return { sandbox, bot, moveClock, notice };
  }

  it.each(['daemon', 'network'])(
    'is stale after the %s was long gone, though Telegram takes the answer',
    async (gone) => {
      const { sandbox, bot, moveClock, notice } = await withNotice();
      await (gone === 'daemon' ? sandbox.ok(['daemon', 'stop']) : bot.dispose());
      bot.press(dataOf(notice, 'Cancel'));
      moveClock(20 * MINUTE);
      await (gone === 'daemon' ? sandbox.ok(['daemon', 'start']) : bot.start());

      await bot.receives(/that press may be old, so nothing was done/);
      expect(sandbox.eventsOf('wait.cancelled')).toEqual([]);
      expect((await bot.tap(notice, 'Cancel')).text).toMatch(/^Cancelled/);
    },
  );

  it('outlasts a short restart, though Telegram refuses the answer', async () => {
    const { sandbox, bot, notice } = await withNotice();
    await kill(sandbox.daemon());
    bot.press(dataOf(notice, 'Cancel'), {}, { isOld: true });
    await sandbox.ok(['daemon', 'start']);
    await bot.receives(/^Cancelled/);
    expect(sandbox.eventsOf('wait.cancelled')).toHaveLength(1);
  });
});

describe('as time passes', () => {
  it('a token expires, and a lower update id after a quiet week is still heard', async () => {
    const bot = forThisTest(await new BotApi().start());
    const sandbox = forThisTest(new SimulatedSandbox());
    Object.assign(sandbox.env, bot.variables());
    const moveClock = movableClock(sandbox);
    await sandbox.detached(['--name', 'api', 'simulated']);
    const echo = await bot.ask('/send api feed the zebra');
    moveClock(6 * MINUTE);
    expect((await bot.tap(echo, 'Confirm')).text).toMatch(/has expired/);
    expect(filesHolding(sandbox, 'zebra')).toEqual([]);

    await bot.drained();
    await sandbox.ok(['daemon', 'stop']);
    moveClock(8 * 24 * HOUR);
    bot.nextUpdateId = 3;
    bot.say('/help', {}, { date: Math.floor((Date.now() + 8 * 24 * HOUR) / 1000) });
    await sandbox.ok(['daemon', 'start']);
    await bot.receives(/\/status: /);
    expect(sandbox.requests()).toEqual([]);
  });
});

describe('a troubled Bot API', () => {
  it.each([
    [409, /Another program polls/],
    [502, /answered 502/],
  ])('shows a %i as the health of the channel, and recovers', async (error_code, shown) => {
    const { sandbox, bot } = await withBot();
    bot.fail = (method) => (method === 'getUpdates' ? { error_code, description: `Oops ${BOT_TOKEN}` } : null);
    await bot.ask('/help');
    await health(sandbox, shown);
    bot.fail = () => null;
    await bot.ask('/status');
    await health(sandbox, /^Channels ok: telegram, telegram 1001$/m);
    expect(filesHolding(sandbox, BOT_TOKEN)).toEqual([]);
  });

  it('is left alone for as long as a 429 asks, and is found again after a lost network', async () => {
    const { sandbox, bot } = await withBot();
    const sends = () => bot.calls.filter(({ method }) => method === 'sendMessage');
    const busy = { error_code: 429, description: 'Too Many Requests', parameters: { retry_after: 2 } };
    bot.fail = (method) => (method === 'sendMessage' && sends().length === 1 ? busy : null);
    await bot.ask('/status');
    const [refused, taken] = sends().map(({ at }) => at) as [number, number];
    expect(taken - refused).toBeGreaterThan(1990);

    await bot.dispose();
    await health(sandbox, /telegram is failing\n.*cannot be reached/);
    await bot.start();
    expect((await bot.ask('/status')).text).toMatch(/^No sessions/);
    expect(filesHolding(sandbox, BOT_TOKEN)).toEqual([]);
  });

  it('keeps a chat that blocked the bot from holding up another, and shuts a removed id out at once', async () => {
    const bot = forThisTest(await new BotApi().start());
    const sandbox = forThisTest(new SimulatedSandbox());
    const allow = (ids: number[]): void => {
      const lines = Object.entries(bot.variables(ids)).map((entry) => `${entry.join('=')}\n`);
      writeFileSync(join(sandbox.folder('acca'), '.env'), lines.join(''));
    };
    allow([7, OWNER]);
    bot.fail = (_, { chat_id }) => (chat_id === 7 ? { error_code: 403, description: 'Forbidden' } : null);
    await startWaiting(sandbox, 'api');
    expect((await bot.receives(/^Usage limit hit/)).chatId).toBe(OWNER);
    await health(sandbox, /telegram 7 \(1 to send\) is failing/);

    allow([7]);
    bot.say('/cancel api');
    await sandbox.sees('remote.denied');
    expect(sandbox.eventsOf('wait.cancelled')).toEqual([]);
  });
});
