import { chmodSync, lstatSync, rmSync } from 'node:fs';
import type { Server } from 'node:net';
import { dirname, join } from 'node:path';
import { AccaError } from '@acca/protocol/errors';
import { Channel } from './channel';
import { makePrivateFolder, statePath } from './paths';
import { dial, serve } from './socket';

/** macOS has the shortest limit on a socket's path. */
const MAX_SOCKET_PATH_BYTES = 103;

export const DAEMON_ENDPOINT = 'daemon';

/** Where an endpoint listens: the daemon's name, or a host's id. */
export function socketPath(endpoint: string): string {
  const usual = statePath('run', `${endpoint}.sock`);
  const fits = process.platform === 'win32' || Buffer.byteLength(usual) <= MAX_SOCKET_PATH_BYTES;
  return fits ? usual : join(shortSocketFolder(), `${endpoint}.sock`);
}

export async function connect<In, Out>(endpoint: string): Promise<Channel<In, Out>> {
  return new Channel(await dial(socketPath(endpoint)));
}

/** The caller must own the endpoint, since a socket left there is replaced. */
export function listen<In, Out>(endpoint: string, accept: (channel: Channel<In, Out>) => void): Promise<Server> {
  const path = socketPath(endpoint);
  chmodSync(makePrivateFolder(dirname(path)), 0o700);
  forgetEndpoint(endpoint);
  return serve(path, (socket) => accept(new Channel(socket)));
}

export function forgetEndpoint(endpoint: string): void {
  rmSync(socketPath(endpoint), { force: true });
}

// Not TMPDIR: every acca process has to arrive at the same place, whatever its environment.
function shortSocketFolder(): string {
  const digest = process.getBuiltinModule('node:crypto').createHash('sha256').update(statePath()).digest('hex');
  const folder = makePrivateFolder(`/tmp/acca-${process.getuid?.()}-${digest.slice(0, 16)}`);
  const stats = lstatSync(folder);
  if (!stats.isDirectory() || stats.uid !== process.getuid?.()) {
    throw new AccaError(`${folder} belongs to someone else. Have it removed, or set a shorter ACCA_HOME.`);
  }
  return folder;
}
