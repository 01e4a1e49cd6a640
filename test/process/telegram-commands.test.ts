import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { dataOf, OWNER, type SentMessage } from '../support/bot-api';
import { CONTINUE } from '../support/simulated';
import { startWaiting, withBot } from '../support/telegram';

const GROUP = -100200;
const COLLEAGUE = 1002;
const STRANGER = 666;

const tokenIn = ({ text }: SentMessage): string => /\/confirm (\w+)/.exec(text)?.[1] ?? '';

describe('steering from Telegram', () => {
  it('shows, resumes and cancels, and names no path or conversation', async () => {
    const { sandbox, bot } = await withBot();
    await startWaiting(sandbox, 'api');
    await startWaiting(sandbox, 'web');

    expect((await bot.ask('/status')).text).toMatch(/api \(project\) · simulated · WAITING\nContinues at /);
    expect((await bot.ask('/help@ACCA_test_bot')).text).toContain('/resume_now ID');
    expect((await bot.ask('good morning')).text).toContain('/help');
    expect((await bot.ask('/resume_now')).text).toMatch(/Several sessions fit: api, web/);
    expect((await bot.ask('/cancel')).text).toMatch(/^Name the session/);
    expect((await bot.ask('/cancel web')).text).toMatch(/^Cancelled. web is RUNNING/);
    sandbox.allow();
    expect((await bot.ask('Resume-now api')).text).toMatch(/^api: /);
    expect((await bot.receives(/^Resumed: api/)).isSilent).toBe(true);
    expect((await bot.ask('/log api')).text).toContain(`Resume requested by telegram:${OWNER}`);

    expect(sandbox.served().map(({ prompt }) => prompt)).toEqual([expect.stringMatching(CONTINUE)]);
    const everything = JSON.stringify(bot.calls);
    expect(everything).not.toContain(sandbox.root);
    expect(everything).not.toContain(sandbox.session('api')?.conversationId);
  });

  it('answers each slip with a step that a phone can take', async () => {
    const { sandbox, bot } = await withBot();
    await startWaiting(sandbox, 'my api');
    const id = sandbox.session('my api')?.id;

    for (const typo of ['/stauts', 'Status', '/resume my api'])
      expect((await bot.ask(typo)).text).toContain('/log [ID]');
    expect((await bot.ask('please go on')).text).toMatch(/nothing was done. To give an agent a prompt: \/send/);
    expect((await bot.ask('', {}, { text: undefined, voice: {} })).text).toMatch(/nothing was done/);
    expect((await bot.ask('/cancel apo')).text).toMatch(/"apo".*: \/status$/);
    expect((await bot.ask('/status')).text).toContain(`my api (project) · ID ${id} ·`);
    expect(await sandbox.ok(['share', 'my api'])).toContain(`${id} --off`);
    bot.edit(`/cancel ${id}`, { from: STRANGER });
    const answer = await bot.replyTo(() => bot.edit(`/cancel ${id}`));
    expect(answer).toMatchObject({ chatId: OWNER, text: expect.stringMatching(/^An edit changes nothing/) });
    expect(sandbox.eventsOf('wait.cancelled')).toEqual([]);
  });

  it('lets a button act on its own stop and on no later one', async () => {
    const { sandbox, bot } = await withBot();
    await startWaiting(sandbox, 'api');
    const first = await bot.receives(/^Usage limit hit: api/);
    await bot.tap(first, 'Resume now');
    const second = await bot.receives(/^Usage limit hit: api/, 2);

    expect(second.text).toContain('Still limited.');
    expect((await bot.tap(first, 'Cancel')).text).toMatch(/earlier stop of api, so nothing was done/);
    const forged = dataOf(second, 'Cancel').replace(/\w+$/, '0');
    expect((await bot.replyTo(() => bot.press(forged))).text).toMatch(/unknown, so nothing was done/);
    expect(sandbox.eventsOf('wait.cancelled')).toEqual([]);
    expect((await bot.tap(second, 'Cancel')).text).toMatch(/^Cancelled/);
  });
});

describe('who is heard', () => {
  it('needs both the chat and the sender, and tells anyone else nothing', async () => {
    const { sandbox, bot } = await withBot([OWNER, GROUP]);
    await startWaiting(sandbox, 'api');
    const cancel = dataOf(await bot.receives(/^Usage limit hit/, 2), 'Cancel');
    const before = bot.calls.length;

    const outsiders = [{ from: STRANGER }, { from: STRANGER, chat: GROUP }, { from: OWNER, chat: -999 }];
    for (const sender of outsiders) {
      bot.say('/cancel api', sender);
      bot.press(cancel, sender);
    }
    bot.say('/cancel api', { chat: GROUP }, { sender_chat: { id: GROUP } });
    bot.say('/cancel@another_bot api', { chat: GROUP });
    bot.say('lunch?', { chat: GROUP });
    await bot.drained();

    expect(new Set(bot.calls.slice(before).map(({ method }) => method))).toEqual(new Set(['getUpdates']));
    expect(sandbox.eventsOf('remote.denied')).toHaveLength(7);
    expect((await bot.ask('/cancel api', {}, { forward_origin: { type: 'user' } })).text).toMatch(/forwarded/);
    expect(sandbox.eventsOf('wait.cancelled')).toEqual([]);
    expect(await bot.ask('/cancel api', { chat: GROUP })).toMatchObject({
      chatId: GROUP,
      text: expect.stringMatching(/^Cancelled/),
    });
  });

  it('records only so much of a flood, across restarts, and limits an allowed sender', async () => {
    const { sandbox, bot } = await withBot();
    for (let index = 0; index < 500; index++) bot.say('/status', { from: STRANGER + 1000 + index });
    await bot.drained();
    await sandbox.ok(['daemon', 'stop']);
    bot.say('/status', { from: STRANGER });
    for (let index = 0; index < 40; index++) bot.say('/status');
    await sandbox.ok(['daemon', 'start']);
    await bot.drained();

    expect(sandbox.eventsOf('remote.denied')).toHaveLength(50);
    expect(bot.matching(/^No sessions/)).toHaveLength(20);
    expect(bot.matching(/over 20 commands a minute/)).toHaveLength(1);
  });
});

describe('/send', () => {
  it('delivers nothing until its sender confirms, then once, and says so when the turn has begun', async () => {
    const { sandbox, bot } = await withBot([OWNER, COLLEAGUE, GROUP]);
    await startWaiting(sandbox, 'api');
    const echo = await bot.ask('/send api use the zebra\x1b[201~\r/exit\x03\u{e0041} schema', { chat: GROUP });
    const clean = 'use the zebra[201~\n/exit schema';
    expect(echo.quote).toBe(clean);

    expect((await bot.tap(echo, 'Confirm', { from: COLLEAGUE, chat: GROUP })).text).toMatch(/not yours/);
    expect((await bot.ask(`/confirm ${tokenIn(echo)}`)).text).toMatch(/not yours/);
    expect(sandbox.eventsOf('message.queued')).toEqual([]);
    await sandbox.ok(['daemon', 'stop']);
    await sandbox.ok(['daemon', 'start']);
    expect((await bot.ask(`/confirm ${tokenIn(echo).toLowerCase()}`, { chat: GROUP })).text).toMatch(/^Queued for api/);
    expect((await bot.tap(echo, 'Confirm', { chat: GROUP })).text).toMatch(/used up/);
    expect(bot.matching(/Delivered/)).toEqual([]);

    sandbox.allow();
    await sandbox.ok(['resume-now', 'api']);
    expect((await bot.receives(/Delivered/)).chatId).toBe(GROUP);
    await sandbox.reaches('RESUMED');
    expect(sandbox.served().map(({ prompt }) => prompt)).toEqual([clean]);
    expect(sandbox.eventsOf('remote.send').map(({ event }) => event)).toMatchObject(
      ['requested', 'confirmed', 'delivered'].map((step) => ({ step })),
    );
    const files = readdirSync(sandbox.state, { recursive: true, withFileTypes: true }).filter((entry) =>
      entry.isFile(),
    );
    const stored = files.map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'latin1')).join();
    expect(stored).not.toMatch(new RegExp(`zebra|${tokenIn(echo)}`));
  });

  it('echoes the longest text whole, and tells when it is discarded or dropped', async () => {
    const { sandbox, bot } = await withBot();
    await startWaiting(sandbox, 'api');
    const long = `a${'🦓'.repeat(2042)}`;
    const firstPart = await bot.ask(`/send api ${long}`);
    const lastPart = await bot.receives(/The text goes on/);
    expect(`${firstPart.quote}${lastPart.quote}`).toBe(long);
    expect((await bot.tap(lastPart, 'Discard')).text).toMatch(/^Discarded/);
    expect((await bot.tap(lastPart, 'Confirm')).text).toMatch(/used up/);

    await bot.tap(await bot.ask('/send api second thoughts'), 'Confirm');
    await sandbox.ok(['cancel', 'api']);
    await bot.receives(/Not delivered/);
    expect(sandbox.requests()).toHaveLength(1);
  });
});

describe('/peek', () => {
  it('shows only a shared screen, redacted, labelled and with nothing to tap', async () => {
    const { sandbox, bot } = await withBot();
    const secret = ['sk', 'ant', 'oat01', 'Zq7xK2vB9mWp4RtY6uJ3nH8cF5dG1sLa0'.repeat(4)].join('-');
    await sandbox.detached(['--name', 'api', 'simulated', `SAY tap /cancel now, key ${secret} done`]);
    await sandbox.sees('turn.accepted');
    expect((await bot.ask('/peek api')).text).toMatch(/does not share its output.*acca share api/);
    expect((await sandbox.acca(['share', 'api'], { env: { ACCA_SESSION: 'abc' } })).code).toBe(1);

    await sandbox.ok(['share', 'api']);
    const { text, quote } = await bot.ask('/peek api');
    expect(text).toMatch(/^Untrusted output of api/);
    expect(quote).toContain('tap ∕cancel now, key [redacted]');
    expect(quote).not.toMatch(/Zq7x|Wp4R|cF5d|sLa0/);

    await sandbox.ok(['share', 'api', '--off']);
    expect((await bot.ask('/peek api')).quote).toBeNull();
  });
});
