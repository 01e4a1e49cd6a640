import type { Channel, StreamId } from '@acca/platform/channel';
import { connect } from '@acca/platform/ipc';
import { AccaError } from '@acca/protocol/errors';
import type { FromHost, TerminalSize, ToHost } from '@acca/protocol/wire';

export type HostChannel = Channel<FromHost, ToHost>;

/** One side of an attached session: what to do with the host's messages and the agent's output. */
export interface Relay {
  /** The agent is running. */
  begin(): void;
  onMessage(message: FromHost): void;
  onBytes(bytes: Buffer, stream: StreamId): void;
}

export function terminalSize(): TerminalSize {
  return { cols: process.stdout.columns ?? 0, rows: process.stdout.rows ?? 0 };
}

export function exitCodeOf({ code, signal }: { code: number; signal: number }): number {
  return signal ? 128 + signal : code;
}

/** Asks the host to start or show the agent. The relay takes over in the same step, so that no output is missed. */
export async function joinHost<R extends Relay | null>(
  hostId: string,
  request: ToHost,
  makeRelay: (host: HostChannel) => R,
): Promise<{ host: HostChannel; relay: R }> {
  const host = await connect<FromHost, ToHost>(hostId);
  host.send(request);
  return new Promise((resolve, reject) => {
    void host.closed.then(() => reject(new AccaError("The session's host went away. See what happened: acca log")));
    host.onMessage = (reply) => {
      if (reply.type === 'refused') return reject(new AccaError(reply.message));
      const relay = makeRelay(host);
      host.onMessage = (message) => relay?.onMessage(message);
      host.onBytes = (bytes, stream) => relay?.onBytes(bytes, stream);
      relay?.begin();
      resolve({ host, relay });
    };
  });
}

/** Writes the agent's output, and reads no more from the host until the reader has taken it. */
export function passOn(host: HostChannel, output: NodeJS.WriteStream, bytes: Buffer): void {
  if (output.write(bytes) || host.socket.isPaused()) return;
  host.socket.pause();
  output.once('drain', () => host.socket.resume());
}
