import { setTimeout as delay } from 'node:timers/promises';
import { type Condition, MockOpenAI } from './mock-openai';
import { Sandbox } from './sandbox';
import type { TerminalWindow } from './terminal';
import { until } from './until';

export const START_PATIENCE_MS = 60_000;

const COLOURS = new Map([
  [10, 'eeee/eeee/eeee'],
  [11, '1111/1111/1111'],
]);

/** Codex takes an Enter that closely follows fast typing for part of a paste. */
const BEFORE_ENTER_MS = 300;

/** A sandbox whose agent is a real one that talks to the OpenAI mock. */
export abstract class OpenAISandbox extends Sandbox {
  readonly provider = new MockOpenAI();
  /** Whether its terminal answers the queries for its colours, as most do. */
  answersColours = false;
  abstract readonly agent: string;
  abstract readonly ready: RegExp;

  /** `acca run` in a terminal, once the agent shows its prompt. */
  async open(args: string[] = [], runOptions: string[] = []): Promise<TerminalWindow> {
    const window = this.terminal(['run', ...runOptions, this.agent, ...args]);
    for (const [query, colour] of this.answersColours ? COLOURS : []) {
      window.screen.parser.registerOscHandler(query, () => {
        window.type(`\x1b]${query};rgb:${colour}\x1b\\`);
        return true;
      });
    }
    await window.shows(this.ready, START_PATIENCE_MS);
    return window;
  }

  async submit(window: TerminalWindow, line: string): Promise<void> {
    window.type(`\x1b[200~${line}\x1b[201~`);
    await window.shows(line);
    await delay(BEFORE_ENTER_MS);
    window.type('\r');
  }

  /** As `open`, and then stopped by a limit of that length. A task that `isSent` spares the pause that follows typing. */
  async openLimited(
    seconds: number,
    { condition = 'limit' as Condition, args = [] as string[], runOptions = [] as string[], isSent = false } = {},
  ): Promise<TerminalWindow> {
    const window = await this.open(args, runOptions);
    this.provider.set(condition, seconds);
    if (isSent) await this.ok(['send', 'the first task']);
    else await this.submit(window, 'the first task');
    await this.sees('reset.estimated', { timeoutMs: START_PATIENCE_MS });
    return window;
  }

  override async dispose(): Promise<void> {
    // A probe outlives its daemon for a moment, and writes to the home that is being removed.
    await until('the removal of the sandbox', () =>
      super.dispose().then(
        () => true,
        () => false,
      ),
    );
    this.provider.dispose();
  }
}
