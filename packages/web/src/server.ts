import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { AccaError, codeOf, usageError } from '@acca/protocol/errors';
import { serve } from '@hono/node-server';
import { Hono } from 'hono';
import { secureHeaders } from 'hono/secure-headers';
import type { Page } from './page';

/** One page, and the one address from which it reads. */
export interface Site {
  page: Page;
  dataPath: string;
  read(query: Record<string, string>): object;
}

const LOOPBACK = '127.0.0.1';
const MAX_PORT = 65_535;

// Any port, since a tunnel can change it. Any other name is a foreign site that has pointed its DNS here.
const LOOPBACK_HOST = /^(localhost|127\.0\.0\.1|\[::1\])(:\d{1,5})?$/i;

const PORT_FAULTS: Record<string, string> = { EADDRINUSE: 'is in use', EACCES: 'is not open to this user' };

/** Starts serving on loopback, and returns the page's address. */
export async function listen(site: Site, port: number, onFault: (error: unknown) => void): Promise<string> {
  if (port < 0 || port > MAX_PORT) throw usageError(`There is no port ${port}. Give --port 0 to ${MAX_PORT}.`);
  const server = serve({ fetch: appFor(site, onFault).fetch, hostname: LOOPBACK, port });
  try {
    await once(server, 'listening');
  } catch (error) {
    const fault = PORT_FAULTS[codeOf(error) ?? ''];
    if (!fault) throw error;
    throw new AccaError(`Port ${port} ${fault}. Choose another with --port N, or any free one with --port 0.`);
  }
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
}

function appFor(site: Site, onFault: (error: unknown) => void): Hono {
  return new Hono()
    .use(secureHeaders({ strictTransportSecurity: false }))
    .use(async (c, next) => {
      c.header('Cache-Control', 'no-store');
      c.header('Content-Security-Policy', `${site.page.policy}; frame-ancestors 'none'`);
      if (!LOOPBACK_HOST.test(c.req.header('Host') ?? '')) return c.text(`Open this page at ${LOOPBACK}.\n`, 403);
      if (c.req.method !== 'GET') return c.text('This page is read-only.\n', 405, { Allow: 'GET' });
      return next();
    })
    .get('/', (c) => c.html(site.page.html))
    .get(site.dataPath, (c) => c.json(site.read(c.req.query())))
    .onError((error, c) => {
      onFault(error);
      return c.json({ error: 'The store cannot be read. The terminal that serves this page says why.' }, 503);
    });
}
