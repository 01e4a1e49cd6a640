// A stand-in for the Antigravity CLI, which behaves as public reports describe each version of it.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { providerState } from '@acca/agents/simulated/provider';
import { PROVIDER } from './account';
import { Conversation, HOME, isAtLeast, TRAITS } from './agy-conversation';
import { openScreen } from './agy-screen';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    'add-dir': { type: 'string', multiple: true },
    conversation: { type: 'string' },
    model: { type: 'string' },
    'output-format': { type: 'string' },
    print: { type: 'string', short: 'p' },
    'prompt-interactive': { type: 'string', short: 'i' },
    json: { type: 'boolean' },
    version: { type: 'boolean' },
  },
});

function printUsage(): void {
  const { kind, until } = providerState(PROVIDER);
  const reset_time = new Date(kind === 'ok' ? Date.now() + 3600_000 : until).toISOString();
  const gemini =
    kind === 'ok' ? [{ id: 'gemini-5h', remaining_fraction: 0.75, reset_time }] : [{ id: 'gemini-5h', reset_time }];
  const others = [
    { id: '3p-5h', disabled: true, remaining_fraction: 1 },
    { id: '3p-weekly', remaining_fraction: 0, reset_time: '2099-01-01T00:00:00Z' },
  ];
  const data = { groups: [{ buckets: gemini }, { buckets: others }] };
  console.log(JSON.stringify({ conversation_id: '', status: 'SUCCESS', command: { name: 'usage', data } }));
}

function runPrint(conversation: Conversation, prompt: string): void {
  const conversation_id = conversation.id;
  const format = values['output-format'];
  if (format === 'stream-json') console.log(JSON.stringify({ event: 'init', conversation_id }));
  const error = conversation.ask(prompt);
  if (error && !isAtLeast('1.0.17')) {
    mkdirSync(join(HOME, 'log'), { recursive: true });
    return writeFileSync(
      join(HOME, `log/cli-${process.pid}.log`),
      `E0104 executor.go:88] RESOURCE_EXHAUSTED (code 429): ${error}\n`,
    );
  }
  const result = { conversation_id, status: error ? 'ERROR' : 'SUCCESS', response: error ? '' : 'Done.', error };
  if (format) console.log(JSON.stringify(format === 'json' ? result : { event: 'result', result }));
  else if (!error) console.log('Done.');
  if (!error || !isAtLeast('1.3.6')) return;
  console.error(
    `error: ${error}\nAGY_ERROR: ${JSON.stringify({ short_error: `RESOURCE_EXHAUSTED (code 429): ${error}`, retryable: true })}`,
  );
  process.exitCode = 3;
}

function openConversation(): Conversation {
  const named = values.conversation;
  const isKnown = named !== undefined && !TRAITS.forgets && existsSync(join(HOME, `conversations/${named}.db`));
  if (named && !isKnown) console.error(`warning: conversation "${named}" not found`);
  return new Conversation(isKnown ? named : crypto.randomUUID(), values['add-dir'] ?? []);
}

if (values.version) console.log(TRAITS.version);
else if (positionals[0] === 'usage' && isAtLeast('1.5.22')) printUsage();
else if (values.print === '/usage' && isAtLeast('1.1.11')) printUsage();
else if (values.print !== undefined || positionals.length > 0)
  runPrint(openConversation(), values.print ?? positionals.join(' '));
else openScreen(openConversation(), values['prompt-interactive']);
