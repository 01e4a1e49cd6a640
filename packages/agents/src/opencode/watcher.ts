import { mkdirSync, writeFileSync } from 'node:fs';
import type { DetectLimit, Invocation, PromptState, Screen, Watcher, WatchRequest } from '../adapter';
import { stopFacts } from '../adapter';
import { Departure } from '../departure';
import { asObject, asText, type JsonObject, parseObject } from '../json';
import { JsonLinesTail } from '../json-lines';
import { ScreenTurns } from '../screen-turns';
import { namedConversation } from './arguments';
import { Choices } from './choices';
import { factsOfError, factsOfRetry } from './errors';
import { checkHooks, eventsPath, HOOK_NAME, withPlugin } from './plugin';
import { endingOf, readStop } from './screen';

const CONVERSATION_ID = /^ses_\w{1,100}$/;

/** Follows the conversation through the events that acca's plugin records. */
export class OpenCodeWatcher implements Watcher {
  /** The events belong to one host, so another has nothing to go on from. */
  readonly cursor = 0;
  private conversationId: string | null;
  private readonly subagents = new Set<string>();
  /** An OpenCode that the agent starts inherits the plugin, so only the first process to speak is heard. */
  private speaker: unknown = null;
  private isSleeping = false;
  /** Stands in for the plugin where that cannot be loaded. */
  private screenTurns: ScreenTurns | null = null;
  private readonly choices = new Choices();
  private readonly tail: JsonLinesTail;
  private readonly departure: Departure;

  constructor(
    private readonly request: WatchRequest,
    private readonly detectLimit: DetectLimit,
  ) {
    this.conversationId = request.from?.conversationId ?? null;
    this.departure = new Departure(request.from !== null, endingOf, request.report);
    mkdirSync(request.folder, { recursive: true, mode: 0o700 });
    writeFileSync(eventsPath(request.folder), '', { mode: 0o600 });
    this.tail = new JsonLinesTail(eventsPath(request.folder), 0, (event) => this.readEvent(event));
  }

  instrument({ args: given, env }: Invocation): Invocation {
    const isRevival = !this.request.headless && namedConversation(given) === this.conversationId;
    const args = isRevival ? this.choices.applyTo(given) : given;
    this.follow(namedConversation(args) ?? '');
    const hasPlugin = !args.includes('--pure') && checkHooks(env) === null;
    const reader = { readStop, factsOf: (text: string) => stopFacts(this.detectLimit, text, 'screen') };
    this.screenTurns = hasPlugin || this.request.headless ? null : new ScreenTurns(reader, this.departure.report);
    this.screenTurns?.onStart({ isResumed: !args.some((word) => word.startsWith('--prompt')) });
    return { args, env: hasPlugin ? withPlugin(env, this.request) : env };
  }

  onStart(): void {
    this.speaker = null;
    this.isSleeping = false;
    this.departure.onStart();
  }

  async onHook(name: string, payload: unknown): Promise<string> {
    const { moment, sessionID } = asObject(payload);
    this.drain();
    if (name !== HOOK_NAME || sessionID !== this.conversationId) return '';
    return (await this.request.briefing(moment === 'start' ? 'start' : 'prompt')) ?? '';
  }

  /** With `--pure` no plugin runs, and the JSON output is all there is. */
  onLine(line: string, stream: 'stdout' | 'stderr'): void {
    this.drain();
    const { type, sessionID, error } =
      stream === 'stdout' && this.speaker === null ? parseObject(line) : ({} as JsonObject);
    this.follow(asText(sessionID));
    if (type === 'error')
      this.departure.report({ type: 'suspicion', facts: factsOfError(this.detectLimit, asObject(error), Date.now()) });
  }

  onEnter(): void {
    this.screenTurns?.onEnter();
    this.departure.onEnter();
  }

  onScreen(screen: Screen, state: PromptState): void {
    this.choices.note(screen);
    this.screenTurns?.onScreen(screen, state);
    this.departure.onScreen(screen, state);
  }

  drain(): void {
    this.tail.drain();
  }

  /** OpenCode refuses an id that it does not know. */
  canResume(): null {
    return null;
  }

  close(): void {
    this.tail.close();
  }

  private follow(id: string): void {
    if (!CONVERSATION_ID.test(id) || id === this.conversationId) return;
    this.conversationId = id;
    this.departure.report({ type: 'conversation', id });
  }

  private readEvent(event: JsonObject): void {
    this.speaker ??= event.pid;
    if (event.pid !== this.speaker) return;
    const { report } = this.departure;
    const id = asText(event.sessionID);
    if (event.type === 'subagent') this.subagents.add(id);
    if (event.type === 'prompt') this.follow(id);
    if (event.type === 'session.error' && this.subagents.has(id)) report({ type: 'subagentFailed' });
    if (id !== this.conversationId) return;
    // A prompt that is typed while OpenCode sleeps is only queued.
    if (event.type === 'prompt' && !this.isSleeping) report({ type: 'prompt', id: asText(event.id) });
    if (event.type === 'reply') report({ type: 'reply' });
    if (event.type === 'session.status') this.readStatus(asObject(event.status));
    if (event.type === 'session.error') this.readError(asObject(event.error));
  }

  private readStatus(status: JsonObject): void {
    const { report } = this.departure;
    const limit = status.type === 'retry' ? factsOfRetry(this.detectLimit, status, Date.now()) : null;
    if (limit) report({ type: 'failure', facts: limit });
    // Its own next try is a turn like any other: refused, it is a new stop with a new time.
    if (status.type === 'busy' && this.isSleeping) report({ type: 'prompt' });
    if (status.type === 'idle') report({ type: this.isSleeping ? 'builtinCancelled' : 'finished' });
    this.isSleeping = limit !== null;
  }

  private readError(error: JsonObject): void {
    const { report } = this.departure;
    if (error.name === 'MessageAbortedError') report({ type: 'interrupted' });
    // OpenCode compacts the conversation and goes on, if it can.
    else
      report({
        type: error.name === 'ContextOverflowError' ? 'suspicion' : 'failure',
        facts: factsOfError(this.detectLimit, error, Date.now()),
      });
  }
}
