import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setProviderState } from '@acca/agents/simulated/provider';
import { HOUR } from '@acca/protocol/time';
import { expect, it } from 'vitest';
import { BOT_TOKEN, BotApi } from '../support/bot-api';
import { forThisTest } from '../support/per-test';
import { cardIn, workshop } from '../support/work';

it("lets a dispatch that an agent asked for wait for its button, and tells each card's outcome once", async () => {
  const bot = forThisTest(await new BotApi().start());
  const box = workshop();
  Object.assign(box.env, bot.variables());
  for (const text of ['SAY zebra report', 'zebra CRASH', 'zebra unwanted']) await box.ok(['task', 'add', text]);
  await box.ok(['dispatch', 'a', 'b', 'c'], { env: { ACCA_SESSION: 'abc' } });

  const request = await bot.receives(/^Waiting for your approval: card a, card b, card c/);
  expect((await bot.ask('/status')).text).toContain('To approve: a, b, c.');
  expect(box.eventsOf('session.created')).toEqual([]);
  expect((await bot.tap(request, 'Deny: card c')).text).toMatch(/^Denied/);
  expect((await bot.tap(request, 'Approve: card c')).text).not.toMatch(/^Approved/);
  expect((await bot.tap(request, 'Approve: card a')).text).toMatch(/^Approved/);
  expect((await bot.ask('/approve b')).text).toMatch(/^Approved/);

  await bot.receives(/^Card finished: card a\ncard a \(project\): It is ready-for-review/);
  await bot.receives(/^Blocked: card b\n.*The worker failed/);
  await bot.ask('/log');
  expect((await bot.ask('/status')).text).toMatch(/Blocked: b.\nTo review: a./);
  expect(bot.matching(/^(Card finished|Blocked|Failed):/)).toHaveLength(2);
  expect(cardIn(box, 'c')?.status).toBe('queued');
  expect(JSON.stringify(bot.sent)).not.toMatch(/zebra|acca-test-/);
});

it('tells once that the queue is on hold for paid overage', async () => {
  const bot = forThisTest(await new BotApi().start());
  const box = workshop('capacity = 1');
  Object.assign(box.env, bot.variables());
  setProviderState(box.profile, { kind: 'overage', until: Date.now() + HOUR });
  for (const text of ['one', 'two', 'three']) await box.ok(['task', 'add', text]);
  await box.ok(['dispatch', 'a', 'b', 'c']);

  expect(await bot.receives(/^Queue on hold: simulated\n.*paid overage/)).toMatchObject({ isSilent: false });
  await bot.receives(/^Card finished: card a/);
  expect((await bot.ask('/status')).text).toMatch(/Queue: b, c. Held while/);
  expect(bot.matching(/^Queue on hold/)).toHaveLength(1);
});

it('keeps the bot token from an agent, whether a person or the daemon starts it', async () => {
  const bot = forThisTest(await new BotApi().start());
  const box = workshop();
  Object.assign(box.env, bot.variables());
  const [ofSession, ofWorker] = [join(box.root, 'session-env'), join(box.root, 'worker-env')];
  await box.ok(['run', 'simulated', '-p', `RUN env > ${ofSession}`]);
  await box.ok(['task', 'add', `RUN env > ${ofWorker}`]);
  await box.ok(['dispatch', 'a', '--wait']);

  for (const path of [ofSession, ofWorker]) {
    expect(readFileSync(path, 'utf8')).toContain('ACCA_SESSION=');
    expect(readFileSync(path, 'utf8')).not.toContain(BOT_TOKEN);
  }
});
