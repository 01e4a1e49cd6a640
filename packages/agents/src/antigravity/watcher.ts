import { signalGroup } from '@acca/platform/processes';
import {
  type DetectLimit,
  type FailureFacts,
  type Invocation,
  type PromptState,
  type Screen,
  stopFacts,
  type Watcher,
  type WatchRequest,
} from '../adapter';
import { hasOption, optionValue } from '../arguments';
import { Departure } from '../departure';
import { isUuid } from '../identity';
import { asObject, asText, type JsonObject } from '../json';
import { ScreenTurns } from '../screen-turns';
import { parseAntigravityArguments, withFolder } from './arguments';
import { hasConversation, logLinesSince, removeHookFolder, writeHookFolder } from './files';
import { PrintRun } from './print-run';
import { inModelWindow } from './quota';
import { conversationOn, endingOf, modelOn, readStop } from './screen';

/** Follows the conversation on the screen or in print mode's output. Hooks only name it and carry the briefing. */
export class AntigravityWatcher implements Watcher {
  readonly cursor = 0;
  private conversationId: string | null;
  private run = { pid: 0, startedAt: 0, isRevival: false, isResumed: false };
  /** The CLI does not know the conversation that it was asked to resume. */
  private isLost = false;
  /** Subagents call the hooks too, under ids of their own. Only the first call after a prompt is surely not theirs. */
  private expectsName = false;
  private briefedId: string | null = null;
  private model = '';
  private hookFolder: string | null = null;
  private printRun: PrintRun | null = null;
  private readonly departure: Departure;
  private readonly turns: ScreenTurns;

  constructor(
    private readonly request: WatchRequest,
    private readonly profile: string,
    private readonly detectLimit: DetectLimit,
  ) {
    this.conversationId = request.from?.conversationId ?? null;
    this.departure = new Departure(request.from !== null, endingOf, request.report);
    this.turns = new ScreenTurns(
      { readStop, factsOf: (message) => this.factsOf(message, 'screen') },
      this.departure.report,
    );
    process.once('exit', () => this.close());
  }

  instrument({ args, env }: Invocation): Invocation {
    const parsed = parseAntigravityArguments(args);
    const named = optionValue(parsed, '--conversation') ?? '';
    this.run.isRevival = named === this.conversationId;
    this.run.isResumed =
      hasOption(parsed, '--conversation', '-c', '--continue') && !hasOption(parsed, '-i', '--prompt-interactive');
    this.model = optionValue(parsed, '--model') ?? '';
    if (hasConversation(this.profile, named) === true) this.follow(named);
    this.close();
    this.hookFolder = writeHookFolder(this.request);
    return { args: withFolder(args, this.hookFolder, this.request.cwd), env };
  }

  onStart(pid: number): void {
    this.run = { ...this.run, pid, startedAt: Date.now() };
    this.isLost = false;
    this.expectsName = true;
    this.departure.onStart();
    this.turns.onStart(this.run);
    if (!this.request.headless) return;
    const onReply = (): void => void (this.isLost || this.departure.report({ type: 'reply' }));
    this.printRun = new PrintRun(this.detectLimit, { onConversation: (id) => this.hear(id), onReply });
    this.departure.report({ type: 'prompt', id: `run-${this.run.startedAt}` });
  }

  async onHook(name: string, payload: unknown): Promise<string> {
    const hook = asObject(payload);
    const opensTurn = this.expectsName;
    if (opensTurn) this.hear(asText(hook.conversationId));
    if (this.isLost || hook.conversationId !== this.conversationId) return '{}';
    this.model = asText(hook.modelName) || this.model;
    if (name === 'Stop') this.readStopHook(hook);
    return JSON.stringify(name === 'PreInvocation' && opensTurn ? await this.briefing() : {});
  }

  onLine(line: string, stream: 'stdout' | 'stderr'): void {
    if (stream === 'stderr') this.checkFound(line);
    this.printRun?.read(line, stream);
  }

  onExit(code: number): void {
    const readLog = (): string[] => logLinesSince(this.profile, this.run.startedAt);
    const facts = this.isLost
      ? ({ kind: 'transient', source: 'exit' } as const)
      : this.printRun?.conclude(code, readLog);
    if (facts) this.departure.report({ type: 'failure', facts: inModelWindow(facts, this.model, Date.now()) });
  }

  onEnter(): void {
    this.expectsName ||= !this.turns.isOpen;
    this.departure.onEnter();
    this.turns.onEnter();
  }

  onScreen(screen: Screen, state: PromptState): void {
    if (this.request.headless) return;
    if (this.expectsName) this.checkFound(screen.lines.join(''));
    if (this.isLost) return;
    if (this.conversationId === null && state.kind !== 'permission') this.follow(conversationOn(screen) ?? '');
    this.model = modelOn(screen) || this.model;
    this.turns.onScreen(screen, state);
    this.departure.onScreen(screen, state);
  }

  drain(): void {}

  canResume(): boolean | null {
    return this.conversationId !== null && !this.isLost && hasConversation(this.profile, this.conversationId);
  }

  close(): void {
    if (this.hookFolder) removeHookFolder(this.hookFolder);
    this.hookFolder = null;
  }

  private hear(id: string): void {
    if (!isUuid(id) || this.isLost) return;
    this.expectsName = false;
    if (this.run.isRevival && this.request.headless && id !== this.conversationId) this.abandon();
    else this.follow(id);
  }

  private follow(id: string): void {
    if (!isUuid(id) || id === this.conversationId) return;
    this.conversationId = id;
    this.departure.report({ type: 'conversation', id });
  }

  private checkFound(output: string): void {
    if (this.run.isRevival && output.replaceAll(' ', '').includes(`conversation"${this.conversationId}"notfound`))
      this.abandon();
  }

  /** The CLI goes on in a new conversation, which must not be given the continue text. */
  private abandon(): void {
    if (!this.isLost && this.run.pid > 0) signalGroup(this.run.pid, 'SIGKILL');
    this.isLost = true;
  }

  /** A turn at a limit can end as any other does, so only an error with a time in it is believed. */
  private readStopHook({ error, terminationReason }: JsonObject): void {
    this.printRun?.readError(asText(error));
    if (!error && terminationReason === 'NO_TOOL_CALL') this.printRun?.noteAnswer();
    const facts = this.printRun || !this.turns.isOpen ? null : this.factsOf(asText(error), 'hook');
    if (facts?.resetAt) this.turns.fail(facts);
  }

  private async briefing(): Promise<object> {
    const moments = this.briefedId === this.conversationId ? (['prompt'] as const) : (['start', 'prompt'] as const);
    this.briefedId = this.conversationId;
    const texts = (await Promise.all(moments.map((moment) => this.request.briefing(moment)))).filter(Boolean);
    return texts.length > 0 ? { injectSteps: texts.map((ephemeralMessage) => ({ ephemeralMessage })) } : {};
  }

  private factsOf(message: string, source: FailureFacts['source']): FailureFacts | null {
    const facts = stopFacts(this.detectLimit, message, source);
    return facts && inModelWindow(facts, this.model, Date.now());
  }
}
