import {
  type Adapter,
  factsOf,
  isStop,
  type PromptState,
  presentMoment,
  type Screen,
  type Watcher,
} from '@acca/agents/adapter';
import type { Activity } from '@acca/protocol/signals';
import type { VirtualScreen } from './screen';
import type { Turns } from './turns';

const LOOK_AFTER_OUTPUT_MS = 100;

/** How long the agent's own record may lag behind its screen. */
const RECORD_LAG_MS = 1000;

export interface Sight {
  screen: Screen;
  state: PromptState;
}

/** Reads the screen after the agent has drawn on it. An agent that prints nothing costs nothing. */
export class Lookout {
  onSight: (sight: Sight) => void = () => {};
  private timer: NodeJS.Timeout | null = null;
  private idle: { since: number; promptCount: number } | null = null;
  private isOn = false;
  /** The last prompt that this process was seen to work on, as opposed to one in another terminal. */
  private busyPrompt = 0;

  constructor(
    private readonly adapter: Adapter,
    private readonly screen: VirtualScreen,
    private readonly turns: Turns,
    private readonly watcher: Watcher,
  ) {}

  setWatching(isOn: boolean): void {
    this.isOn = isOn;
    this.idle = null;
  }

  lookSoon(afterMs: number = LOOK_AFTER_OUTPUT_MS): void {
    if (!this.isOn) return;
    this.timer ??= setTimeout(() => {
      this.timer = null;
      void this.look().then((sight) => this.isOn && this.judge(sight));
    }, afterMs);
  }

  async look(): Promise<Sight> {
    const screen = await this.screen.read();
    const state = this.adapter.readPrompt(screen);
    this.watcher.drain();
    this.watcher.onScreen?.(screen, state);
    return { screen, state };
  }

  private judge(sight: Sight): void {
    const { kind } = sight.state;
    const isWorking =
      kind === 'busy' ||
      (sight.state.kind === 'prompt' && sight.state.hasBackgroundWork) ||
      (kind === 'unrecognised' && this.turns.isOpen && !this.turns.suspicion);
    const activity: Activity = kind === 'permission' ? 'permission' : isWorking ? 'working' : 'idle';
    this.turns.setActivity(activity);
    if (kind === 'busy') this.busyPrompt = this.turns.promptCount;
    if (kind === 'busy' || kind === 'permission' || !(this.turns.isOpen || this.turns.suspicion)) this.idle = null;
    else this.judgeSilentEnd(sight);
    this.onSight(sight);
  }

  /** The agent has gone idle without a word from its record on how the turn ended. */
  private judgeSilentEnd({ screen, state }: Sight): void {
    const { promptCount, suspicion } = this.turns;
    if (this.idle?.promptCount !== promptCount) this.idle = { since: performance.now(), promptCount };
    if (performance.now() - this.idle.since < RECORD_LAG_MS) {
      this.lookSoon();
      return;
    }
    const message = this.adapter.readStop(screen);
    const reading = message === null ? null : this.adapter.detectLimit(message, presentMoment());
    if (suspicion) this.turns.fail(suspicion);
    else if (reading && isStop(reading.kind)) this.turns.fail(factsOf(reading, 'screen'));
    else if (this.turns.isAnswered && state.kind === 'prompt') this.turns.observe({ type: 'finished' });
    // Interrupted before its first word, a turn leaves no trace in the record.
    else if (this.busyPrompt === promptCount && state.kind === 'prompt') this.turns.observe({ type: 'interrupted' });
  }
}
