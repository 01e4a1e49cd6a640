import { setTimeout as delay } from 'node:timers/promises';
import type { PromptState } from '@acca/agents/adapter';
import { isInForeground } from '@acca/platform/processes';
import type { HoldReason } from '@acca/protocol/signals';
import { oneLine, printable } from '@acca/protocol/text';
import type { Agent } from './agent';

const TYPING_PAUSE_MS = 5000;
const ECHO_PATIENCE_MS = 3000;
const ECHO_STEP_MS = 20;

/** An agent takes an Enter that comes with a paste for part of it. */
const PASTE_SETTLE_MS = 150;

/** Sooner, and a key would be read together with Esc as one Alt key. */
export const AFTER_ESCAPE_MS = 600;
const MAX_ERASED_CHARACTERS = 4000;

/** After a backslash Enter breaks the line, and in an @mention it picks a suggestion. A space ends both. */
const TAKES_ENTER = /(?:\\|(?<!\S)@\S*)$/;

type Prompt = Extract<PromptState, { kind: 'prompt' }>;

export interface Errand {
  text: string;
  /** Whether the daemon, knowing all that has happened, still wants it sent. */
  isWanted(): boolean;
  /** Called just before Enter, so that a crash can lose the delivery but never double it. */
  recordSending(): void;
}

/** Types at the agent's prompt. Each key follows a fresh look at the screen, with nothing awaited in between. */
export class Typist {
  /** One Esc for each time a menu shows: a second could open another. */
  private closedMenu = false;
  private stashedAt: number | null = null;

  constructor(private readonly agent: Agent) {}

  /** Returns why the text has to wait, or null if there is nothing more to do about it. */
  async deliver(errand: Errand): Promise<HoldReason | null> {
    const found = await this.reachPrompt(errand.isWanted);
    if (typeof found === 'string') return found;
    let hold: HoldReason | null = null;
    await this.agent.keyboard.exclusively(async () => {
      hold = await this.submit(errand, found);
    });
    return hold;
  }

  /** An agent puts a draft back by itself after most prompts, but not one that begins like a command. */
  async returnDraft(): Promise<void> {
    const { stashedAt } = this;
    const { adapter, keyboard, lookout, turns } = this.agent;
    const { state } = stashedAt === null ? {} : await lookout.look();
    if (stashedAt === null || state?.kind !== 'prompt' || turns.isOpen) return;
    this.stashedAt = null;
    const isUntouched = keyboard.quietForMs > performance.now() - stashedAt;
    if (isUntouched && state.draft === '' && !state.canStash && adapter.stashKey) this.agent.type(adapter.stashKey);
  }

  obstacle(isWanted: () => boolean): HoldReason | null {
    const { run, keyboard } = this.agent;
    if (!run || !isWanted()) return 'busy';
    if (!isInForeground(run.identity.pid)) return 'suspended';
    return keyboard.quietForMs < TYPING_PAUSE_MS ? 'typing' : null;
  }

  async reachPrompt(isWanted: () => boolean): Promise<Prompt | HoldReason> {
    const { state } = await this.agent.lookout.look();
    const obstacle = this.obstacle(isWanted);
    if (state.kind !== 'menu') this.closedMenu = false;
    if (obstacle) return obstacle;
    if (state.kind !== 'menu') return state.kind === 'prompt' ? state : state.kind;
    if (this.closedMenu) return 'dialog';
    this.closedMenu = true;
    this.agent.type('\x1b');
    await delay(AFTER_ESCAPE_MS);
    return this.reachPrompt(isWanted);
  }

  private async submit(errand: Errand, prompt: Prompt): Promise<HoldReason | null> {
    const { adapter, screen } = this.agent;
    const text = (screen.takesPaste && !adapter.takesOneLine ? printable(errand.text) : oneLine(errand.text)).replace(
      TAKES_ENTER,
      '$& ',
    );
    // An earlier attempt may have left the very text there.
    const isThere = squeezed(prompt.draft) === squeezed(text);
    const stashKey = prompt.draft && !isThere ? (prompt.canStash && adapter.stashKey) || null : '';
    if (stashKey === null) return 'draft';
    if (stashKey) {
      this.agent.type(stashKey);
      if (!(await this.promptWhere(({ draft }) => draft === ''))) return 'draft';
    }
    if (!isThere && errand.isWanted()) this.agent.type(screen.takesPaste ? `\x1b[200~${text}\x1b[201~` : text);
    else if (!isThere) return this.withdraw('', stashKey);
    const echoed = await this.promptWhere(({ draft }) => draft !== '');
    await delay(PASTE_SETTLE_MS);
    const { state } = await this.agent.lookout.look();
    const isReady = echoed && state.kind === 'prompt' && state.draft !== '';
    if (!isReady || !errand.isWanted()) return this.withdraw(text, stashKey);
    if (stashKey) this.stashedAt = performance.now();
    errand.recordSending();
    this.agent.type('\r');
    return null;
  }

  /** Puts the prompt back as it was, where it can still be seen. */
  private async withdraw(text: string, stashKey: string): Promise<HoldReason> {
    const { state } = await this.agent.lookout.look();
    if (state.kind !== 'prompt') return state.kind === 'menu' ? 'dialog' : state.kind;
    if (state.draft !== '') this.agent.type('\x7f'.repeat(Math.min([...text].length, MAX_ERASED_CHARACTERS)));
    if (stashKey && (await this.promptWhere(({ draft }) => draft === ''))) this.agent.type(stashKey);
    return 'busy';
  }

  private async promptWhere(isAsExpected: (prompt: Prompt) => boolean): Promise<boolean> {
    const deadline = performance.now() + ECHO_PATIENCE_MS;
    while (this.agent.run && performance.now() < deadline) {
      await delay(ECHO_STEP_MS);
      const { state } = await this.agent.lookout.look();
      if (state.kind === 'prompt' && isAsExpected(state)) return true;
    }
    return false;
  }
}

/** The input box wraps text where it likes. */
function squeezed(text: string): string {
  return text.replace(/\s+/g, '');
}
