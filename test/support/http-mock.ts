import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

/** A server on loopback that can go down and come back on its port. */
export abstract class HttpMock {
  url = '';
  private readonly server = createServer((request, response) => {
    text(request).then(
      (body) => this.serve(request, body, response),
      () => {},
    );
  });

  protected abstract serve(request: IncomingMessage, body: string, response: ServerResponse): void;

  async start(): Promise<this> {
    await once(this.server.listen(this.url ? Number(new URL(this.url).port) : 0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
    return this;
  }

  async dispose(): Promise<void> {
    const closed = new Promise((done) => this.server.close(done));
    this.server.closeAllConnections();
    await closed;
  }
}
