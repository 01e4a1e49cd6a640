import { chmodSync } from 'node:fs';
import { createConnection, createServer, type Server, type Socket } from 'node:net';

/** Connects to what `serve` opened at that path. */
export async function dial(path: string): Promise<Socket> {
  if (process.platform === 'win32') return (await import('./windows/pipe')).dialPipe(path);
  return new Promise((resolve, reject) => {
    const socket = createConnection(path, () => resolve(socket)).once('error', reject);
  });
}

/** Listens for this user's processes only. The path must be in a private folder. */
export async function serve(path: string, accept: (socket: Socket) => void): Promise<Server> {
  if (process.platform === 'win32') return (await import('./windows/pipe')).servePipe(path, accept);
  return new Promise((resolve, reject) => {
    const server = createServer(accept);
    server.once('error', reject).listen(path, () => {
      chmodSync(path, 0o600);
      resolve(server);
    });
  });
}
