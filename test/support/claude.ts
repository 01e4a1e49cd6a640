import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MockAnthropic } from './mock-anthropic';
import { ROOT, type RunOptions, Sandbox } from './sandbox';
import type { TerminalWindow } from './terminal';

export const AGENTS_BIN = join(ROOT, '.agents/node_modules/.bin');

const DUMMY_LOGIN = {
  claudeAiOauth: {
    accessToken: 'dummy',
    refreshToken: 'dummy',
    expiresAt: 4102444800000,
    scopes: ['user:inference', 'user:profile'],
    subscriptionType: 'max',
  },
};

export const CLAUDE_READY = /\? for shortcuts|shift\+tab to cycle|mode on/;

/** Sets Claude Code up for a sandbox's user: a dummy subscription, against the mock. */
export function installClaude(
  box: Sandbox,
  provider: MockAnthropic,
  { profile = '', trusted = [box.project], settings = {} } = {},
): void {
  const folder = profile || join(box.home, '.claude');
  mkdirSync(folder, { recursive: true });
  const projects = Object.fromEntries(trusted.map((path) => [path, { hasTrustDialogAccepted: true }]));
  writeFileSync(join(profile || box.home, '.claude.json'), JSON.stringify({ hasCompletedOnboarding: true, projects }));
  writeFileSync(join(folder, '.credentials.json'), JSON.stringify(DUMMY_LOGIN));
  writeFileSync(join(folder, 'settings.json'), JSON.stringify(settings));
  Object.assign(box.env, {
    PATH: box.env.PATH?.includes(AGENTS_BIN) ? box.env.PATH : `${AGENTS_BIN}:${box.env.PATH}`,
    ANTHROPIC_BASE_URL: provider.url,
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
  });
}

/** A sandbox whose agent is the real Claude Code. */
export class ClaudeSandbox extends Sandbox {
  readonly provider = new MockAnthropic();

  async prepare(settings = {}): Promise<this> {
    installClaude(this, await this.provider.listen(), { settings });
    return this;
  }

  /** `acca run claude` in a terminal, once it shows its prompt. */
  async open(args: string[] = ['claude'], options?: RunOptions): Promise<TerminalWindow> {
    const window = this.terminal(['run', ...args], options);
    await window.shows(CLAUDE_READY, 60_000);
    return window;
  }

  /** As `open`, and then stopped by a limit of that length. */
  async openLimited(seconds: number, args?: string[]): Promise<TerminalWindow> {
    const window = await this.open(args);
    this.provider.set('limit', seconds);
    await window.submit('the task');
    await this.sees('reset.estimated');
    return window;
  }

  override async dispose(): Promise<void> {
    await super.dispose();
    this.provider.dispose();
  }
}
