import { existsSync, readFileSync } from 'node:fs';
import {
  type ProviderRequest,
  type ProviderState,
  requestLogPath,
  setProviderState,
} from '@acca/agents/simulated/provider';
import { type RunOptions, Sandbox } from './sandbox';

export const CONTINUE = /^Continue the task/;

/** A sandbox whose agent is the bundled simulated one. */
export class SimulatedSandbox extends Sandbox {
  readonly profile = this.folder('profile');

  constructor() {
    super();
    this.env.SIMULATED_PROFILE = this.profile;
  }

  /** Has the provider refuse for a while, and returns when that ends. */
  refuse(seconds: number, kind: ProviderState['kind'] = 'limit', claimedReset?: number): number {
    const end = Math.ceil(Date.now() / 1000 + seconds) * 1000;
    setProviderState(this.profile, { kind, until: end, claimedReset });
    return end;
  }

  /** A limit that lasts that long from the first request that meets it. */
  refuseOnce(seconds: number): void {
    setProviderState(this.profile, { kind: 'limit', until: 0, lastsMs: seconds * 1000 });
  }

  allow(): void {
    setProviderState(this.profile, { kind: 'ok', until: 0 });
  }

  /** Refuses until `allow`, but names a reset a few seconds away. A slow machine cannot then miss the limit. */
  async startLimited(seconds: number, args = ['simulated', 'the task'], options?: RunOptions): Promise<string> {
    this.refuse(3600, 'limit', Math.ceil(Date.now() / 1000 + seconds) * 1000);
    const id = await this.detached(args, options);
    await this.sees('stop.confirmed', { session: id });
    return id;
  }

  async detached(args: string[] = ['simulated'], options?: RunOptions): Promise<string> {
    return (await this.ok(['run', '--detach', ...args], options)).trim();
  }

  requests(): ProviderRequest[] {
    const path = requestLogPath(this.profile);
    const lines = existsSync(path) ? readFileSync(path, 'utf8').split('\n').slice(0, -1) : [];
    return lines.map((line) => JSON.parse(line));
  }

  served(): ProviderRequest[] {
    return this.requests().filter(({ outcome }) => outcome === 'ok');
  }
}
