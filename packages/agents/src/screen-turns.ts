import type { FailureFacts, Observation, PromptState, Screen } from './adapter';

/** How long a prompt must stand idle, with no new error above it, for the turn to count as answered. */
const SETTLE_MS = 700;

/** A refusal comes at once, so a turn that is still at work after this long was accepted. */
const ACCEPTED_AFTER_MS = 10_000;

export interface StopReader {
  /** The agent's own error message, if that is how the conversation on screen ends. */
  readStop(screen: Screen): string | null;
  /** Null for a message that stops nothing. */
  factsOf(message: string): FailureFacts | null;
}

interface Stop {
  facts: FailureFacts;
  /** The message without its spaces, which is the same at any width. */
  letters: string;
  isNew: boolean;
}

interface Turn {
  /** What was submitted, which can stay in the input box for a moment. */
  text: string | null;
  beganAt: number;
  idleSince: number | null;
}

/** Tells where turns begin and end from the screen alone, for an agent that keeps no record of them. */
export class ScreenTurns {
  private turn: Turn | null = null;
  private secondLook: NodeJS.Timeout | undefined;
  private count = 0;
  private state: PromptState = { kind: 'unrecognised' };
  /** What was submitted may be a prompt that has not shown yet, or a command, which is a turn only if it works and stops. */
  private submitted: 'prompt' | 'command' | 'working command' | null = null;
  /** The last stop, so that a message that is drawn again, at any width, keeps the time at which it was first seen. */
  private seen: Omit<Stop, 'isNew'> | null = null;

  constructor(
    private readonly reader: StopReader,
    private readonly report: (observation: Observation) => void,
  ) {}

  get isOpen(): boolean {
    return this.turn !== null;
  }

  /** A resumed conversation shows its old messages. A new one may have been given its prompt as an argument. */
  onStart({ isResumed }: { isResumed: boolean }): void {
    clearTimeout(this.secondLook);
    this.turn = null;
    this.state = { kind: 'unrecognised' };
    this.submitted = isResumed ? null : 'prompt';
  }

  onEnter(): void {
    if (this.state.kind !== 'prompt') return;
    this.submitted = /^[/!]/.test(this.state.draft) ? 'command' : 'prompt';
    if (this.submitted === 'prompt' && this.state.draft !== '') this.begin(this.state.draft);
  }

  onScreen(screen: Screen, state: PromptState): void {
    clearTimeout(this.secondLook);
    this.state = state;
    const isAtWork = state.kind === 'busy' || state.kind === 'permission';
    const stop = this.stopOn(screen);
    if (!this.turn) this.lookForTurn(isAtWork, stop);
    const { turn } = this;
    if (!turn) return;
    const now = performance.now();
    turn.idleSince = state.kind === 'prompt' && state.draft !== turn.text ? (turn.idleSince ?? now) : null;
    const hasSettled = turn.idleSince !== null && now - turn.idleSince >= SETTLE_MS;
    // An idle agent draws nothing more, so nothing else would bring another look.
    if (turn.idleSince !== null) this.secondLook = setTimeout(() => this.onScreen(screen, state), SETTLE_MS).unref();
    if (stop && state.kind === 'prompt' && (stop.isNew || hasSettled)) this.fail(stop.facts, stop.letters);
    else if (hasSettled) this.finish();
    else if (!stop && (state.kind === 'permission' || (isAtWork && now - turn.beganAt > ACCEPTED_AFTER_MS)))
      this.report({ type: 'reply' });
  }

  /** Ends the turn on better word than the screen's. */
  fail(facts: FailureFacts, letters?: string): void {
    if (!this.turn) this.begin();
    if (letters) this.seen = { letters, facts };
    this.turn = this.submitted = null;
    this.report({ type: 'failure', facts });
  }

  private lookForTurn(isAtWork: boolean, stop: Stop | null): void {
    if (this.submitted === 'command' && isAtWork) this.submitted = 'working command';
    const mayHaveStopped = this.submitted === 'prompt' || this.submitted === 'working command';
    if ((this.submitted === 'prompt' && isAtWork) || (mayHaveStopped && stop?.isNew)) this.begin();
    // A message that no turn led to is history, as in a resumed conversation.
    else this.seen = stop ?? this.seen;
  }

  private begin(text: string | null = null): void {
    clearTimeout(this.secondLook);
    this.turn = { text, beganAt: performance.now(), idleSince: null };
    this.report({ type: 'prompt', id: `turn-${++this.count}` });
  }

  private finish(): void {
    this.turn = this.submitted = this.seen = null;
    this.report({ type: 'finished' });
  }

  private stopOn(screen: Screen): Stop | null {
    const message = this.reader.readStop(screen);
    if (message === null) return null;
    const letters = message.replace(/\s+/g, '');
    if (letters === this.seen?.letters) return { ...this.seen, isNew: false };
    const facts = this.reader.factsOf(message);
    return facts && { facts, letters, isNew: true };
  }
}
