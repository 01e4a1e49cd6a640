import type { FailureFacts, Observation } from '@acca/agents/adapter';
import { shortId } from '@acca/platform/ids';
import type { Activity, Failure, Signal } from '@acca/protocol/signals';

const REMEMBERED_PROMPTS = 64;

export interface TurnContext {
  emit(signal: Signal, at?: number): void;
  cursor(): number;
  login(): string | null;
  /** Whether a person's keys, and not ours or a signal, can be behind what was just observed. */
  personActed(): boolean;
}

/** Turns what several sources say about the conversation into one signal for each thing that happened. */
export class Turns {
  conversationId: string | null;
  /** A prompt was given and its turn has not ended. */
  isOpen = false;
  isAnswered = false;
  promptCount = 0;
  promptedAt = Number.NEGATIVE_INFINITY;
  suspicion: FailureFacts | null = null;
  /** The stop that ended the latest turn. */
  private stop: { id: string; source: Failure['source'] | null; agentRetries?: boolean } | null;
  private promptIds: string[] = [];
  private activity: Activity = 'idle';

  constructor(
    private readonly context: TurnContext,
    from: { conversationId: string | null; stopId: string | null },
  ) {
    this.conversationId = from.conversationId;
    this.stop = from.stopId ? { id: from.stopId, source: null } : null;
  }

  get isStopped(): boolean {
    return this.stop !== null;
  }

  get agentRetries(): boolean {
    return this.stop?.agentRetries ?? false;
  }

  observe(observation: Observation): void {
    const { emit, cursor } = this.context;
    if (observation.type === 'conversation') this.identify(observation.id);
    else if (observation.type === 'prompt') this.begin(observation.id, observation.at);
    else if (observation.type === 'reply') this.takeReply(observation.isLast ?? false);
    else if (observation.type === 'finished') this.finish();
    else if (observation.type === 'interrupted') this.interrupt();
    else if (observation.type === 'failure') this.fail(observation.facts, observation.at);
    else if (observation.type === 'suspicion') this.suspicion = this.stop ? null : observation.facts;
    else if (observation.type === 'subagentFailed') this.noteSubagentFailure();
    else if (observation.type === 'usage') {
      const { windows, overage = null } = observation;
      emit({ type: 'usage.observed', windows, overage, login: this.context.login() });
    } else if (this.context.personActed()) emit({ type: 'builtin.cancelled', cursor: cursor() });
  }

  fail(facts: FailureFacts, at?: number): void {
    const isNews = this.stop?.source !== facts.source || facts.source === 'transcript' || facts.source === 'protocol';
    this.stop = {
      id: this.stop?.id ?? facts.stopId ?? shortId(12),
      source: facts.source,
      agentRetries: facts.agentRetries,
    };
    this.close();
    this.isAnswered = false;
    if (!isNews) return;
    const unknown = { resetAt: null, slackMs: 0, window: null, agentRetries: false, contextTokens: null };
    const failure = { ...unknown, login: this.context.login(), ...facts, stopId: this.stop.id };
    this.context.emit({ type: 'turn.failed', failure, cursor: this.context.cursor() }, at);
  }

  setActivity(activity: Activity): void {
    if (activity !== this.activity) this.context.emit({ type: 'activity.changed', activity });
    this.activity = activity;
  }

  /** A headless run is a turn of its own, so a stop that it meets is a new one. */
  forgetStop(): void {
    this.stop = null;
  }

  /** The process is gone, and its turn with it. */
  abandon(): void {
    this.close();
    this.activity = 'idle';
  }

  private identify(conversationId: string): void {
    if (conversationId === this.conversationId) return;
    const replaced = this.conversationId !== null;
    this.conversationId = conversationId;
    if (replaced) {
      this.stop = null;
      this.close();
    }
    this.context.emit({ type: 'conversation.identified', conversationId, replaced, cursor: this.context.cursor() });
  }

  private begin(id: string | undefined, at?: number): void {
    const isRepeat = id === undefined ? this.isOpen && !this.isAnswered : this.promptIds.includes(id);
    if (isRepeat) return;
    if (id !== undefined) this.promptIds = [...this.promptIds, id].slice(-REMEMBERED_PROMPTS);
    this.isOpen = true;
    this.isAnswered = false;
    this.promptCount++;
    this.promptedAt = performance.now();
    this.suspicion = null;
    this.stop = null;
    this.context.emit({ type: 'turn.started', cursor: this.context.cursor() }, at);
  }

  private accept(): void {
    this.suspicion = null;
    if (this.isAnswered) return;
    this.isOpen = true;
    this.isAnswered = true;
    this.stop = null;
    this.context.emit({ type: 'turn.accepted', cursor: this.context.cursor() });
  }

  private takeReply(isLast: boolean): void {
    this.accept();
    if (isLast) this.close();
  }

  private finish(): void {
    if (this.isOpen && !this.suspicion) this.accept();
    this.isOpen = false;
  }

  private noteSubagentFailure(): void {
    // A command that a person tries during a stop, such as /compact, fails as a subagent does.
    if (!(this.stop && this.context.personActed())) this.context.emit({ type: 'subagent.failed' });
  }

  private interrupt(): void {
    this.close();
    if (this.context.personActed()) this.context.emit({ type: 'turn.interrupted', cursor: this.context.cursor() });
  }

  close(): void {
    this.isOpen = false;
    this.suspicion = null;
  }
}
