import type { Socket } from 'node:net';

export const MAX_FRAME_BYTES = 4 * 1024 * 1024;
const HEADER_BYTES = 5;
const MESSAGE = 0;

/** Raw bytes travel beside the JSON messages, on one of these. `main` is keys one way and the screen the other. */
export const STREAMS = { main: 1, error: 2 } as const;
export type StreamId = (typeof STREAMS)[keyof typeof STREAMS];

/** Typed messages and raw bytes over one socket, each in a frame of kind, length and body. */
export class Channel<In, Out> {
  onMessage: (message: In) => void = () => {};
  onBytes: (bytes: Buffer, stream: StreamId) => void = () => {};
  /** Settles once the socket has closed, with the fault if the peer broke the framing. */
  readonly closed: Promise<Error | null>;
  private chunks: Buffer[] = [];
  private buffered = 0;
  private needed = HEADER_BYTES;
  private fault: Error | null = null;

  constructor(readonly socket: Socket) {
    // An error is always followed by close, which is what every owner acts on.
    socket.on('error', () => {});
    socket.on('data', (chunk: Buffer) => this.receive(chunk));
    this.closed = new Promise((resolve) => socket.once('close', () => resolve(this.fault)));
  }

  send(message: Out): void {
    this.write(MESSAGE, JSON.stringify(message));
  }

  /** Returns false when the peer is behind; wait for the socket's `drain`. */
  sendBytes(bytes: Uint8Array | string, stream: StreamId = STREAMS.main): boolean {
    return this.write(stream, bytes);
  }

  /** The next message, or null if the socket closes first. */
  nextMessage(): Promise<In | null> {
    return new Promise((resolve) => {
      this.onMessage = resolve;
      void this.closed.then(() => resolve(null));
    });
  }

  end(): void {
    this.socket.end();
  }

  private write(kind: number, body: Uint8Array | string): boolean {
    if (!this.socket.writable) return true;
    const bytes = typeof body === 'string' ? Buffer.from(body) : body;
    const frame = Buffer.allocUnsafe(HEADER_BYTES + bytes.length);
    frame.writeUInt8(kind, 0);
    frame.writeUInt32BE(bytes.length, 1);
    frame.set(bytes, HEADER_BYTES);
    return this.socket.write(frame);
  }

  private receive(chunk: Buffer): void {
    this.chunks.push(chunk);
    this.buffered += chunk.length;
    if (this.buffered < this.needed) return;
    let rest = this.chunks.length === 1 ? chunk : Buffer.concat(this.chunks);
    this.needed = HEADER_BYTES;
    while (rest.length >= HEADER_BYTES && !this.socket.destroyed) {
      const kind = rest.readUInt8(0);
      const end = HEADER_BYTES + rest.readUInt32BE(1);
      if (kind > STREAMS.error) this.refuse('the message is not an acca frame');
      else if (end > HEADER_BYTES + MAX_FRAME_BYTES) this.refuse('the message is larger than 4 MiB');
      else if (rest.length < end) {
        this.needed = end;
        break;
      } else {
        this.dispatch(kind, rest.subarray(HEADER_BYTES, end));
        rest = rest.subarray(end);
      }
    }
    this.chunks = rest.length > 0 ? [rest] : [];
    this.buffered = rest.length;
  }

  private dispatch(kind: number, body: Buffer): void {
    if (kind !== MESSAGE) {
      this.onBytes(body, kind as StreamId);
      return;
    }
    const message = parseObject(body.toString());
    if (message) this.onMessage(message as In);
    else this.refuse('the message is not a JSON object');
  }

  private refuse(cause: string): void {
    this.fault = new Error(cause);
    this.socket.destroy();
  }
}

function parseObject(text: string): object | null {
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === 'object' ? value : null;
  } catch {
    return null;
  }
}
