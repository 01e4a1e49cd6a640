import type { Command, InputOf, ResultOf } from '@acca/protocol/command';
import { AccaError, codeOf } from '@acca/protocol/errors';
import { type Caller, type CommandReply, type CommandRequest, PROTOCOL_VERSION } from '@acca/protocol/wire';
import { startInBackground } from './background';
import { localCaller } from './caller';
import type { Channel } from './channel';
import { daemonEnvironment } from './environment';
import { connect, DAEMON_ENDPOINT } from './ipc';

export type DaemonChannel = Channel<CommandReply, CommandRequest>;

export function connectToDaemon(): Promise<DaemonChannel | null> {
  return connect<CommandReply, CommandRequest>(DAEMON_ENDPOINT).catch(() => null);
}

/** Connects to the daemon, starting it if need be. Racing starters are settled by the daemon's own lock. */
export async function reachDaemon(): Promise<DaemonChannel> {
  const running = await connect<CommandReply, CommandRequest>(DAEMON_ENDPOINT).catch((error: unknown) => {
    if (!['EPERM', 'EACCES'].includes(codeOf(error) ?? '')) return null;
    throw new AccaError(
      'The daemon cannot be reached: operation not permitted. Run this outside the sandbox, or use acca mcp.',
    );
  });
  if (running) return running;
  await startInBackground('daemon', [], daemonEnvironment(process.env));
  const started = await connectToDaemon();
  if (!started) throw new AccaError('The daemon started and then went away. Run acca doctor to find out why.');
  return started;
}

/** One request on a connection, which is then closed. */
export async function request(
  channel: DaemonChannel,
  command: string,
  input: unknown,
  caller: Caller,
): Promise<unknown> {
  channel.send({ version: PROTOCOL_VERSION, command, input, caller });
  const reply = await channel.nextMessage();
  channel.end();
  if (!reply) throw new AccaError('The daemon went away before it answered. See acca status for what took effect.');
  if (!reply.ok) throw new AccaError(reply.message, reply.exitCode);
  return reply.result;
}

export async function callDaemon<C extends Command>(
  command: C,
  input: InputOf<C>,
  caller: Caller = localCaller(),
): Promise<ResultOf<C>> {
  return (await request(await reachDaemon(), command.name, input, caller)) as ResultOf<C>;
}
