import { execFileSync } from 'node:child_process';
import { setTimeout as delay } from 'node:timers/promises';
import { BotApi } from '../../test/support/bot-api';
import { SimulatedSandbox } from '../../test/support/simulated';
import { percentile, type Suite } from '../measure';

const ROUNDS = 10;

/** A chat takes one notice a second, so the next round waits that out. */
const CHAT_GAP_MS = 1100;

function daemonMegabytes(sandbox: SimulatedSandbox): number {
  return Number(execFileSync('ps', ['-o', 'rss=', '-p', String(sandbox.daemon()?.pid)], { encoding: 'utf8' })) / 1024;
}

const channels: Suite = async (report) => {
  const bot = await new BotApi().start();
  const sandbox = new SimulatedSandbox();
  try {
    await sandbox.ok(['daemon', 'start']);
    await sandbox.ok(['daemon', 'stop']);
    await sandbox.ok(['daemon', 'start']);
    await delay(CHAT_GAP_MS);
    const baseline = { what: 'with no channel', value: daemonMegabytes(sandbox) };
    await sandbox.ok(['daemon', 'stop']);
    await sandbox.ok(['daemon', 'start'], { env: bot.variables() });
    await bot.drained();
    await delay(CHAT_GAP_MS);
    report({ what: 'idle daemon polling Telegram', value: daemonMegabytes(sandbox), unit: 'MB', baseline });

    const [notices, replies]: [number[], number[]] = [[], []];
    await sandbox.startLimited(3600);
    for (let count = 1; count <= ROUNDS; count++) {
      const notice = await bot.receives(/^Usage limit hit/, count);
      notices.push(performance.timeOrigin + notice.at - (await sandbox.sees('reset.estimated', { count })).at);
      const asked = performance.now();
      replies.push((await bot.ask('/status')).at - asked);
      await delay(CHAT_GAP_MS);
      if (count < ROUNDS) await sandbox.ok(['resume-now']);
    }
    for (const [what, samples] of Object.entries({ 'event to notice': notices, 'command to reply': replies })) {
      report({ what: `${what}, median`, value: percentile(samples, 0.5), unit: 'ms' });
      report({ what: `${what}, slowest of ${ROUNDS}`, value: percentile(samples, 1), unit: 'ms', goal: 'under 500' });
    }
  } finally {
    await sandbox.dispose();
    await bot.dispose();
  }
};

export default channels;
