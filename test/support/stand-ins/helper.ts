// A plain line-by-line agent that acca has no adapter for.
import { createInterface } from 'node:readline/promises';
import { setTimeout as delay } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { countdownTo, send } from './account';

const { values } = parseArgs({
  options: { resume: { type: 'string' }, message: { type: 'string' }, model: { type: 'string' } },
});
const id = values.resume ?? `chat-${process.pid}`;

function answer(prompt: string): boolean {
  const reset = send(id, prompt);
  console.log(reset === null ? 'Done.' : `Out of tokens for now. Try again in ${countdownTo(reset)}.`);
  return reset === null;
}

async function converse(): Promise<void> {
  const terminal = createInterface(process.stdin, process.stdout);
  for (;;) {
    const prompt = await terminal.question('helper> ');
    await delay(Number(/SLOW (\d+)/.exec(prompt)?.[1] ?? 0) * 1000);
    answer(prompt);
    if (prompt === 'ASK') await terminal.question('Delete everything? [Y/n] ');
  }
}

console.log(`Session: ${id}`);
if (values.message === undefined) void converse();
else process.exitCode = answer(values.message) ? 0 : 1;
