import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findRollout } from '@acca/agents/codex/rollout-files';
import { stringify } from 'smol-toml';
import { AGENTS_BIN } from './claude';
import type { MockOpenAI } from './mock-openai';
import { OpenAISandbox } from './openai-sandbox';
import type { Sandbox } from './sandbox';

export const CODEX_READY = /Ask Codex to do anything.*gpt-.* · /is;

function dummyLogin(account: string): object {
  const claims = {
    email: 'dummy@example.invalid',
    exp: 4102444800,
    'https://api.openai.com/auth': {
      chatgpt_plan_type: 'plus',
      chatgpt_account_id: account,
      chatgpt_user_id: 'user-dummy',
    },
  };
  const parts = [{ alg: 'none' }, claims].map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'));
  const token = [...parts, 'dummy'].join('.');
  const tokens = { id_token: token, access_token: token, refresh_token: 'dummy', account_id: account };
  return { auth_mode: 'chatgpt', tokens, last_refresh: new Date().toISOString() };
}

/** Sets Codex up for a sandbox's user: a dummy subscription, against the mock. */
export function installCodex(
  box: Sandbox,
  provider: MockOpenAI,
  { profile = '', trusted = [box.project], settings = {} } = {},
): void {
  const folder = profile || join(box.home, '.codex');
  mkdirSync(folder, { recursive: true });
  const config = {
    openai_base_url: `${provider.secureUrl}/backend-api/codex`,
    chatgpt_base_url: `${provider.secureUrl}/backend-api`,
    cli_auth_credentials_store: 'file',
    check_for_update_on_startup: false,
    analytics: { enabled: false },
    features: { enable_request_compression: false, apps: false, plugins: false, daemon_updates: false },
    projects: Object.fromEntries(trusted.map((path) => [path, { trust_level: 'trusted' }])),
    ...settings,
  };
  writeFileSync(join(folder, 'config.toml'), stringify(config));
  writeFileSync(join(folder, 'auth.json'), JSON.stringify(dummyLogin('acct-dummy')));
  Object.assign(box.env, {
    PATH: box.env.PATH?.includes(AGENTS_BIN) ? box.env.PATH : `${AGENTS_BIN}:${box.env.PATH}`,
    CODEX_CA_CERTIFICATE: provider.authorityFile,
  });
}

/** A sandbox whose agent is the real Codex. */
export class CodexSandbox extends OpenAISandbox {
  readonly agent = 'codex';
  readonly ready = CODEX_READY;

  async prepare(settings = {}): Promise<this> {
    installCodex(this, await this.provider.listen(), { settings });
    return this;
  }

  /** The last line of the rollout that holds the conversation's settings. */
  lastSettings(): string {
    const rollout = findRollout(join(this.home, '.codex'), this.provider.turns[0]?.conversationId ?? '');
    const lines = readFileSync(rollout ?? '', 'utf8').split('\n');
    return lines.findLast((line) => /"type":"(?:turn_context|thread_settings_applied)"/.test(line)) ?? '';
  }
}
