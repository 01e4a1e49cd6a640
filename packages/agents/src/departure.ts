import type { Observation, PromptState, Screen } from './adapter';

/** How long after an Enter a change of screen is put down to it. */
const AFTER_ENTER_MS = 5000;

/** Enough of a prompt to tell it from another, and little enough to be on its first row at any usual width. */
const PROMPT_LETTERS = 16;

/** Such a draft opens a list of completions, which covers the conversation and can pass for a prompt in it. */
const OPENS_LIST = /^\/|(?<!\S)@\S*$/;

/** What a screen says about its conversation. */
export interface Ending {
  /** It ends in an error, ends otherwise, is empty, or cannot be told. */
  kind: 'stop' | 'other' | 'empty' | 'unknown';
  lastPrompt?: string;
}

/**
 * Notices that a person has left a stopped conversation, as with `/new`, in an agent that says so only at the next
 * prompt. That prompt would be the continue text, in a conversation that it is not meant for.
 */
export class Departure {
  /** The screen has caught up with the stop, so that what it shows now is no leftover from before. */
  private sawStop = false;
  private stoppedInThisRun = false;
  private stoppedPrompt: string | undefined;
  private stoppedAt = performance.now();
  private enteredAt = Number.NEGATIVE_INFINITY;

  constructor(
    private isStopped: boolean,
    private readonly endingOf: (screen: Screen) => Ending,
    private readonly pass: (observation: Observation) => void,
  ) {}

  /** All of the watcher's observations go through here. */
  readonly report = (observation: Observation): void => {
    if (observation.type === 'failure' || observation.type === 'prompt') {
      this.forget();
      this.isStopped = this.stoppedInThisRun = observation.type === 'failure';
    }
    this.pass(observation);
  };

  onStart(): void {
    this.forget();
  }

  onEnter(): void {
    this.sawStop ||= this.stoppedInThisRun;
    this.enteredAt = performance.now();
  }

  onScreen(screen: Screen, state: PromptState): void {
    if (!this.isStopped || state.kind !== 'prompt' || OPENS_LIST.test(state.draft)) return;
    const { kind, lastPrompt } = this.endingOf(screen);
    const prompt = lastPrompt?.replace(/\s/g, '').slice(0, PROMPT_LETTERS);
    this.sawStop ||= kind === 'stop';
    // Until the next Enter, the screen may still be catching up with the stop.
    if (kind === 'stop' && this.enteredAt < this.stoppedAt) this.stoppedPrompt = prompt;
    // The account is limited, so another conversation may well end in the same message.
    const isAnother = kind === 'other' || Boolean(prompt && this.stoppedPrompt && prompt !== this.stoppedPrompt);
    // Without an Enter, that is only the same conversation scrolled back.
    const hasLeft = kind === 'empty' || (isAnother && performance.now() - this.enteredAt < AFTER_ENTER_MS);
    if (!this.sawStop || !hasLeft) return;
    this.forget();
    this.pass({ type: 'interrupted' });
  }

  private forget(): void {
    this.stoppedInThisRun = this.sawStop = false;
    this.stoppedPrompt = undefined;
    this.stoppedAt = performance.now();
  }
}
