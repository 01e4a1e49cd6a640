import type { Server } from 'node:net';
import type { Channel } from '@acca/platform/channel';
import { explainFault } from '@acca/platform/faults';
import { DAEMON_ENDPOINT, listen } from '@acca/platform/ipc';
import { log } from '@acca/platform/log-file';
import { AccaError } from '@acca/protocol/errors';
import { oneLine } from '@acca/protocol/text';
import { type CommandReply, PROTOCOL_VERSION } from '@acca/protocol/wire';
import * as z from 'zod/mini';
import type { Commands } from './registry';

const request = z.object({
  version: z.int(),
  command: z.string(),
  input: z.unknown(),
  caller: z.object({
    kind: z.enum(['owner', 'agent', 'remote']),
    name: z.string(),
    sessionId: z.optional(z.string()),
    cwd: z.optional(z.string()),
  }),
});

export function serveCommands(commands: Commands): Promise<Server> {
  return listen(DAEMON_ENDPOINT, (channel: Channel<unknown, CommandReply>) => {
    const gone = new AbortController();
    channel.onMessage = (message) => void answer(commands, message, gone.signal).then((reply) => channel.send(reply));
    void channel.closed.then((fault) => {
      gone.abort();
      if (fault) log('warn', `Dropped a connection: ${fault.message}.`);
    });
  });
}

async function answer(commands: Commands, message: unknown, signal: AbortSignal): Promise<CommandReply> {
  try {
    const { data } = request.safeParse(message);
    if (!data) throw new AccaError('The request is malformed. Use the acca command to talk to the daemon.', 2);
    if (data.version !== PROTOCOL_VERSION) {
      throw new AccaError('The running daemon is from another version of acca. Restart it: acca daemon restart');
    }
    const caller = { ...data.caller, name: oneLine(data.caller.name).slice(0, 64) };
    return { ok: true, result: (await commands.execute(data.command, data.input, { caller, signal })) ?? null };
  } catch (error) {
    const { message: text, exitCode } = explainFault(error);
    if (!(error instanceof AccaError)) log('error', text);
    return { ok: false, message: text, exitCode };
  }
}
