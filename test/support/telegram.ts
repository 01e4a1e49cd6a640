import { BotApi, OWNER } from './bot-api';
import { forThisTest } from './per-test';
import { SimulatedSandbox } from './simulated';

/** A user whose running daemon polls a bot. */
export async function withBot(allow: number[] = [OWNER]): Promise<{ sandbox: SimulatedSandbox; bot: BotApi }> {
  const bot = forThisTest(await new BotApi().start());
  const sandbox = forThisTest(new SimulatedSandbox());
  Object.assign(sandbox.env, bot.variables(allow));
  await sandbox.ok(['daemon', 'start']);
  await bot.drained();
  return { sandbox, bot };
}

/** A session called `name` that waits an hour for its limit. */
export async function startWaiting(sandbox: SimulatedSandbox, name: string, flags: string[] = []): Promise<void> {
  await sandbox.startLimited(3600, ['--name', name, ...flags, 'simulated', 'the task']);
  await sandbox.reaches('WAITING', name);
}
