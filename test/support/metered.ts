import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { shellCommand } from '@acca/platform/executables';
import { HttpMock } from './http-mock';
import { ROOT } from './sandbox';
import { SimulatedSandbox } from './simulated';
import { until } from './until';

export const USAGE_TOKEN = 'dummy-usage-token';

type Meters = Record<string, [percent: number, resetsAt: number]>;

/** Claude's OAuth usage endpoint. */
export class MockUsageEndpoint extends HttpMock {
  readonly requests: { method?: string; url?: string; headers: IncomingHttpHeaders }[] = [];
  /** Null never answers. */
  reply: { status: number; headers?: Record<string, string>; body?: string } | null = { status: 500 };

  show(meters: Meters): void {
    const windows = Object.entries(meters).map(([window, [utilization, resetsAt]]) => [
      window,
      { utilization, resets_at: new Date(resetsAt).toISOString() },
    ]);
    this.reply = { status: 200, body: JSON.stringify(Object.fromEntries(windows)) };
  }

  protected serve({ method, url, headers }: IncomingMessage, _body: string, response: ServerResponse): void {
    this.requests.push({ method, url, headers });
    if (this.reply) response.writeHead(this.reply.status, this.reply.headers).end(this.reply.body);
  }
}

/** A sandbox in which the simulated agent goes by the name `claude`, so that Claude's sources of usage apply to it. */
export class MeteredSandbox extends SimulatedSandbox {
  readonly endpoint = new MockUsageEndpoint();
  readonly credentials = join(this.profile, '.credentials.json');

  async prepare({ oauth = true, checkEvery = '1h', stagger = '1s' } = {}): Promise<this> {
    const bin = this.folder('bin');
    const agent = shellCommand([process.execPath, join(ROOT, 'dist/simulated.cjs')]);
    writeFileSync(join(bin, 'claude'), `#!/bin/sh\nexec ${agent} "$@"\n`, { mode: 0o755 });
    Object.assign(this.env, { PATH: `${bin}:${this.env.PATH}`, CLAUDE_CONFIG_DIR: this.profile });
    writeFileSync(this.credentials, JSON.stringify({ claudeAiOauth: { accessToken: USAGE_TOKEN } }));
    const { url } = await this.endpoint.start();
    this.configure(`
      resume.stagger = "${stagger}"
      [usage]
      ${oauth ? 'oauth = true' : ''}
      oauth_url = "${url}/api/oauth/usage"
      check_every = "${checkEvery}"`);
    return this;
  }

  /** A session that waits for the reset which the provider now names. */
  async waiting(name: string): Promise<void> {
    await this.detached(['--name', name, 'claude', `task of ${name}`]);
    await this.sees('reset.estimated', { session: name });
  }

  /** The command that acca gave a session's agent as its status line. */
  async statusLineCommand(name?: string): Promise<string> {
    const { hostId } = await this.sessionWhere(({ agentProcess }) => agentProcess, name);
    const path = join(this.state, 'hosts', hostId ?? '', 'settings.json');
    await until(path, () => existsSync(path));
    return JSON.parse(readFileSync(path, 'utf8')).statusLine.command;
  }

  override async dispose(): Promise<void> {
    await super.dispose();
    await this.endpoint.dispose();
  }
}

export function statusLineInput(meters: Meters, apiTime = 1): string {
  const windows = Object.entries(meters).map(([window, [percent, resetsAt]]) => [
    window,
    { used_percentage: percent, resets_at: Math.floor(resetsAt / 1000) },
  ]);
  return JSON.stringify({ cost: { total_api_duration_ms: apiTime }, rate_limits: Object.fromEntries(windows) });
}
