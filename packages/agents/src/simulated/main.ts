import { text as readAll } from 'node:stream/consumers';
import { SECOND } from '@acca/protocol/time';
import { hasOption, optionValue } from '../arguments';
import { namedConversation, parseClaudeArguments } from '../claude/arguments';
import { findTranscript } from '../claude/profile';
import { Conversation } from './conversation';
import { providerState, simulatedProfile } from './provider';
import { SimulatedTerminal } from './terminal';

async function main(): Promise<void> {
  const parsed = parseClaudeArguments(process.argv.slice(2));
  const profile = simulatedProfile(process.env);
  const id = namedConversation(parsed) ?? crypto.randomUUID();
  const resumed = hasOption(parsed, '--resume');
  if (resumed && !findTranscript(profile, process.cwd(), id)) {
    console.error(`No conversation found with session ID: ${id}`);
    process.exit(1);
  }
  const conversation = new Conversation(profile, id, optionValue(parsed, '--plugin-dir'));
  await conversation.begin(resumed ? 'resume' : 'startup');
  if (!hasOption(parsed, '-p', '--print') && process.stdin.isTTY && process.stdout.isTTY) {
    new SimulatedTerminal(conversation).start(parsed.operands[0]);
    return;
  }
  const prompt = [...parsed.operands, await readAll(process.stdin)].join('\n').trim();
  const format = optionValue(parsed, '--output-format') ?? 'text';
  const { kind, until } = providerState(profile);
  if (kind === 'overage' && format === 'stream-json') {
    const quota = { status: 'rejected', isUsingOverage: true, rateLimitType: 'five_hour', resetsAt: until / SECOND };
    console.log(JSON.stringify({ type: 'rate_limit_event', rate_limit_info: quota }));
  }
  const { failed, text } = await conversation.turn(prompt);
  const denials = /\bDENIED\b/.test(prompt) ? [{ tool_name: 'Bash' }] : [];
  const result = { type: 'result', is_error: failed, result: text, session_id: id, permission_denials: denials };
  console.log(format === 'text' ? text : JSON.stringify(result));
  process.exitCode = failed ? 1 : 0;
}

void main();
