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

interface Turn {
  beganAt: number;
  idleSince: number | null;
}

/** Tells where turns begin and end from the screen alone, for an agent that keeps no record of them. */
export class ScreenTurns {
  private turn: Turn | null = null;
  private count = 0;
  private state: PromptState = { kind: 'unrecognised' };
  /** What was submitted may be a prompt that has not shown yet, or a command of the agent's, which is no turn. */
  private submitted: 'prompt' | 'command' | null = null;
  /** The last stop, so that a message that is drawn again, at any width, keeps the time at which it was first seen. */
  private seen: { letters: string; facts: FailureFacts } | null = null;

  constructor(
    private readonly reader: StopReader,
    private readonly report: (observation: Observation) => void,
  ) {}

  get isOpen(): boolean {
    return this.turn !== null;
  }

  /** A resumed conversation shows its old messages. A new one may have been given its prompt as an argument. */
  onStart({ isResumed }: { isResumed: boolean }): void {
    this.turn = null;
    this.state = { kind: 'unrecognised' };
    this.submitted = isResumed ? null : 'prompt';
  }

  onEnter(): void {
    if (this.state.kind !== 'prompt') return;
    this.submitted = /^[/!]/.test(this.state.draft) ? 'command' : 'prompt';
    if (this.submitted === 'prompt' && this.state.draft !== '') this.begin();
  }

  onScreen(screen: Screen, state: PromptState): void {
    this.state = state;
    const isAtWork = state.kind === 'busy' || state.kind === 'permission';
    if (!this.turn && this.submitted === null) return;
    const stop = this.stopOn(screen);
    if (!this.turn && this.submitted === 'prompt' && (isAtWork || stop?.isNew)) this.begin();
    const { turn } = this;
    if (!turn) return;
    const now = performance.now();
    turn.idleSince = state.kind === 'prompt' && state.draft === '' ? (turn.idleSince ?? now) : null;
    const hasSettled = turn.idleSince !== null && now - turn.idleSince >= SETTLE_MS;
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

  private begin(): void {
    this.turn = { beganAt: performance.now(), idleSince: null };
    this.report({ type: 'prompt', id: `turn-${++this.count}` });
  }

  private finish(): void {
    this.turn = this.submitted = this.seen = null;
    this.report({ type: 'finished' });
  }

  private stopOn(screen: Screen): { facts: FailureFacts; letters: string; isNew: boolean } | null {
    const message = this.reader.readStop(screen);
    if (message === null) return null;
    const letters = message.replace(/\s+/g, '');
    if (letters === this.seen?.letters) return { ...this.seen, isNew: false };
    const facts = this.reader.factsOf(message);
    return facts && { facts, letters, isNew: true };
  }
}
