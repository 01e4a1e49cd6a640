// Runs on every hook of the agent, so it loads next to nothing. It never fails, since that would disturb the agent.
import { readFileSync, writeSync } from 'node:fs';
import { createConnection } from 'node:net';
import { Channel } from '@acca/platform/channel';
import { type FromHost, PROTOCOL_VERSION, type ToHost } from '@acca/protocol/wire';

const PATIENCE_MS = 3000;

/** Prompts and tool results come along in a payload, and nothing is read from them. */
const MAX_TEXT_CHARACTERS = 16 * 1024;

function shortened(_key: string, value: unknown): unknown {
  return typeof value === 'string' ? value.slice(0, MAX_TEXT_CHARACTERS) : value;
}

function relay(socketPath: string, name: string, input: string | undefined): void {
  const payload: unknown = JSON.parse(input ?? readFileSync(0, 'utf8'), shortened);
  const host = new Channel<FromHost, ToHost>(createConnection(socketPath));
  host.send({ type: 'hook', version: PROTOCOL_VERSION, name, payload });
  host.onMessage = (reply) => {
    if (reply.type === 'hookReply' && reply.output) writeSync(1, reply.output);
    process.exit(0);
  };
  setTimeout(() => process.exit(0), PATIENCE_MS).unref();
}

process.on('uncaughtException', () => process.exit(0));
const [socketPath = '', name = '', input] = process.argv.slice(2);
relay(socketPath, name, input);
