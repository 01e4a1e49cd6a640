import type { Observation, PromptState, Screen } from './adapter';

/** How long after an Enter a change of screen is put down to it. */
const AFTER_ENTER_MS = 5000;

/** What a screen says about the conversation: that it ends in an error, ends otherwise, is empty, or cannot be told. */
export type Ending = 'stop' | 'other' | 'empty' | 'unknown';

/**
 * Notices that a person has left a stopped conversation, as with `/new`, in an agent that says so only at the next
 * prompt. That prompt would be the continue text, in a conversation that it is not meant for.
 */
export class Departure {
  /** The screen has caught up with the stop, so that what it shows now is no leftover from before. */
  private sawStop = false;
  private stoppedInThisRun = false;
  private enteredAt = Number.NEGATIVE_INFINITY;

  constructor(
    private isStopped: boolean,
    private readonly endingOf: (screen: Screen) => Ending,
    private readonly pass: (observation: Observation) => void,
  ) {}

  /** All of the watcher's observations go through here. */
  readonly report = (observation: Observation): void => {
    if (observation.type === 'failure') this.isStopped = this.stoppedInThisRun = true;
    if (observation.type === 'prompt') this.isStopped = this.stoppedInThisRun = this.sawStop = false;
    this.pass(observation);
  };

  onStart(): void {
    this.stoppedInThisRun = this.sawStop = false;
  }

  onEnter(): void {
    this.sawStop ||= this.stoppedInThisRun;
    this.enteredAt = performance.now();
  }

  onScreen(screen: Screen, state: PromptState): void {
    if (!this.isStopped || state.kind !== 'prompt') return;
    const ending = this.endingOf(screen);
    this.sawStop ||= ending === 'stop';
    // Without an Enter, another ending is only the same conversation scrolled back.
    const hasLeft = ending === 'empty' || (ending === 'other' && performance.now() - this.enteredAt < AFTER_ENTER_MS);
    if (!this.sawStop || !hasLeft) return;
    this.stoppedInThisRun = this.sawStop = false;
    this.pass({ type: 'interrupted' });
  }
}
