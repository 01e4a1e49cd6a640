import { type IncomingHttpHeaders, request } from 'node:http';
import { text } from 'node:stream/consumers';
import type { Sandbox } from './sandbox';
import { until } from './until';

/** Starts `acca web` or `acca inspect`, and waits for its address. */
export async function serve(user: Sandbox, args: string[]) {
  const server = user.start(args);
  const url = await until(
    () => `an address in: ${server.output.stdout}${server.output.stderr}`,
    () => /http:\S+/.exec(server.output.stdout)?.[0],
  );
  return { ...server, url, port: new URL(url).port };
}

/** Unlike fetch, this can send any method and any Host. */
export function ask(
  url: string,
  options: { method?: string; headers?: Record<string, string> } = {},
): Promise<{ status: number | undefined; headers: IncomingHttpHeaders; body: string }> {
  return new Promise((resolve, reject) => {
    request(url, options, async (response) => {
      resolve({ status: response.statusCode, headers: response.headers, body: await text(response) });
    })
      .on('error', reject)
      .end();
  });
}
