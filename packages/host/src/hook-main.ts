// Runs on every hook of the agent, so it loads next to nothing. It never fails, since that would disturb the agent.
import { readFileSync, writeSync } from 'node:fs';
import { Channel } from '@acca/platform/channel';
import { dial } from '@acca/platform/socket';
import { type FromHost, PROTOCOL_VERSION, type ToHost } from '@acca/protocol/wire';

const PATIENCE_MS = 3000;

/** Prompts and tool results come along in a payload, and nothing is read from them. */
const MAX_TEXT_CHARACTERS = 16 * 1024;

function shortened(_key: string, value: unknown): unknown {
  return typeof value === 'string' ? value.slice(0, MAX_TEXT_CHARACTERS) : value;
}

async function relay(socketPath: string, name: string, input: string | undefined): Promise<void> {
  const payload: unknown = JSON.parse(input ?? readFileSync(0, 'utf8'), shortened);
  setTimeout(() => process.exit(0), PATIENCE_MS).unref();
  const host = new Channel<FromHost, ToHost>(await dial(socketPath));
  host.send({ type: 'hook', version: PROTOCOL_VERSION, name, payload });
  host.onMessage = (reply) => {
    if (reply.type === 'hookReply' && reply.output) writeSync(1, reply.output);
    process.exit(0);
  };
}

process.on('uncaughtException', () => process.exit(0));
const [socketPath = '', name = '', input] = process.argv.slice(2);
relay(socketPath, name, input).catch(() => process.exit(0));
