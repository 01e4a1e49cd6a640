import { expect, it } from 'vitest';
import { BotApi } from '../support/bot-api';
import { CLAUDE_READY } from '../support/claude';
import { realClaude } from '../support/claude-checks';
import { forThisTest } from '../support/per-test';
import { until } from '../support/until';

it('steers a detached Claude Code from Telegram, and tells of the dialog that nobody sees', async () => {
  const bot = forThisTest(await new BotApi().start());
  const box = await realClaude();
  Object.assign(box.env, bot.variables());
  await box.ok(['run', '--detach', '--name', 'api', '--share-output', 'claude', '--permission-mode', 'default']);
  await until('the prompt', async () => CLAUDE_READY.test(await box.ok(['peek'])), 60_000);

  const secret = ['sk', 'ant', 'api03', 'Zq7xK2vB9mWp4RtY6uJ3nH8cF5dG1sLa0'.repeat(6)].join('-');
  const first = `keep ${secret} safe\x1b[201~\r/exit`;
  await bot.tap(await bot.ask(`/send api ${first}`), 'Confirm');
  await bot.receives(/Delivered/);
  await until('the reply on the screen', async () => /Mock reply/.test(await box.ok(['peek'])));
  expect(box.provider.served[0]?.body).toContain(JSON.stringify(`keep ${secret} safe[201~\n/exit`).slice(1, -1));
  const { quote } = await bot.ask('/peek api');
  expect(quote).toContain('[redacted]');
  expect(quote).not.toMatch(/Zq7x|Wp4R|J3nH|cF5d|sLa0|\s\/exit/);

  await bot.tap(await bot.ask('/send api RUN touch approved'), 'Confirm');
  expect((await bot.receives(/^Waiting on a permission: api/)).text).toContain('acca attach api');
});
