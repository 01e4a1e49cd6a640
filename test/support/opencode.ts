import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { AGENTS_BIN } from './claude';
import type { MockOpenAI } from './mock-openai';
import { OpenAISandbox } from './openai-sandbox';
import type { Sandbox } from './sandbox';

export const OPENCODE_READY = /Build(?: auto)? · M\d Mock/;

/** Sets OpenCode up for a sandbox's user: one provider with a dummy key, which is the mock. */
export function installOpenCode(box: Sandbox, provider: MockOpenAI, { settings = {} } = {}): void {
  const folder = join(box.home, '.config/opencode');
  mkdirSync(folder, { recursive: true });
  const mock = {
    npm: '@ai-sdk/openai-compatible',
    name: 'Mock',
    options: { baseURL: `${provider.url}/v1`, apiKey: 'dummy' },
    models: { m1: { name: 'M1' }, m2: { name: 'M2' } },
  };
  const config = {
    autoupdate: false,
    share: 'disabled',
    model: 'mock/m1',
    enabled_providers: ['mock'],
    provider: { mock },
    ...settings,
  };
  writeFileSync(join(folder, 'opencode.json'), JSON.stringify(config));
  // It would fetch its plugin types at every start.
  writeFileSync(join(box.home, '.npmrc'), 'offline=true\n');
  writeFileSync(join(folder, '.npmrc'), 'offline=true\n');
  Object.assign(box.env, {
    PATH: box.env.PATH?.includes(AGENTS_BIN) ? box.env.PATH : `${AGENTS_BIN}:${box.env.PATH}`,
    OPENCODE_DISABLE_MODELS_FETCH: '1',
    OPENCODE_DISABLE_AUTOUPDATE: '1',
    OPENCODE_DISABLE_LSP_DOWNLOAD: '1',
    OPENCODE_DISABLE_DEFAULT_PLUGINS: '1',
  });
}

/** A sandbox whose agent is the real OpenCode. */
export class OpenCodeSandbox extends OpenAISandbox {
  readonly agent = 'opencode';
  readonly ready = OPENCODE_READY;

  async prepare(settings = {}): Promise<this> {
    installOpenCode(this, await this.provider.listen(), { settings });
    return this;
  }

  /** Makes OpenCode use its retries up at once, which otherwise takes over a minute. */
  hurryRetries(): this {
    this.provider.refusalHeaders = { 'retry-after-ms': '20' };
    return this;
  }
}
