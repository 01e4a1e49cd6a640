// Node cannot restrict who opens a named pipe. So a file that only the owner can read stands where the socket would,
// with a random pipe name and a secret, and both ends prove that they have read it before anything else is said.
import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createConnection, createServer, type Server, type Socket } from 'node:net';

interface PipeKey {
  pipe: string;
  secret: string;
}

const PIPE_PREFIX = '\\\\.\\pipe\\';
const TOKEN_BYTES = 32;
const PATIENCE_MS = 10_000;

export async function servePipe(path: string, accept: (socket: Socket) => void, prefix = PIPE_PREFIX): Promise<Server> {
  const key: PipeKey = { pipe: `${prefix}acca-${token().toString('hex', 0, 16)}`, secret: token().toString('hex') };
  const server = createServer((socket) => void authenticate(socket, key, 'server').then(accept, () => {}));
  await once(server.listen(key.pipe), 'listening');
  writeFileSync(path, JSON.stringify(key), { mode: 0o600 });
  return server;
}

export async function dialPipe(path: string): Promise<Socket> {
  const key = JSON.parse(readFileSync(path, 'utf8')) as PipeKey;
  return authenticate(createConnection(key.pipe), key, 'client');
}

async function authenticate(socket: Socket, { secret }: PipeKey, role: 'server' | 'client'): Promise<Socket> {
  // The role is part of a proof, so that one cannot be played back to the end that gave it.
  const proof = (by: string, challenge: Buffer): Buffer =>
    createHmac('sha256', secret).update(by).update(challenge).digest();
  const timer = setTimeout(() => socket.destroy(), PATIENCE_MS);
  socket.on('error', () => {});
  try {
    const challenge = token();
    socket.write(challenge);
    socket.write(proof(role, await readToken(socket)));
    if (timingSafeEqual(await readToken(socket), proof(role === 'server' ? 'client' : 'server', challenge))) {
      return socket;
    }
    throw new Error('The other end of the pipe does not know the secret.');
  } catch (error) {
    socket.destroy();
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

function readToken(socket: Socket): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const fail = (): void => reject(new Error('The pipe closed before its other end was known.'));
    const take = (): void => {
      const bytes = socket.read(TOKEN_BYTES) as Buffer | null;
      if (!bytes) return;
      socket.off('readable', take).off('close', fail);
      resolve(bytes);
    };
    if (socket.destroyed) return fail();
    socket.on('readable', take).once('close', fail);
    take();
  });
}

function token(): Buffer {
  return randomBytes(TOKEN_BYTES);
}
