import type { Invocation, PromptState, Screen, Watcher, WatchRequest } from '../adapter';
import { ScreenTurns, type StopReader } from '../screen-turns';
import type { Description } from './description';

/** Stands for the conversation of an agent that resumes its latest one, and has no ids. */
const LATEST = 'latest';

/** It goes into a command line, where it must not pass for an option. */
const CONVERSATION_ID = /^\w[\w.:-]{0,127}$/;

/** Follows an agent from config.toml by what it prints. */
export class DescribedWatcher implements Watcher {
  readonly cursor = 0;
  private conversationId: string | null;
  private readonly turns: ScreenTurns;

  constructor(
    private readonly request: WatchRequest,
    private readonly description: Description,
    reader: StopReader,
  ) {
    this.conversationId = request.from?.conversationId ?? null;
    this.turns = new ScreenTurns(reader, request.report);
  }

  instrument(invocation: Invocation): Invocation {
    return invocation;
  }

  onStart(): void {
    this.turns.onStart({ isResumed: this.conversationId !== null && this.canResume() });
    if (!this.description.conversation) this.follow(LATEST);
  }

  onLine(line: string): void {
    this.lookForId([line]);
  }

  onEnter(): void {
    this.turns.onEnter();
  }

  onScreen(screen: Screen, state: PromptState): void {
    this.lookForId(screen.lines);
    if (!this.request.headless) this.turns.onScreen(screen, state);
  }

  drain(): void {}

  canResume(): boolean {
    return this.description.resumeArgs.length > 0;
  }

  close(): void {}

  /** Only the first id counts, since the model can print others. */
  private lookForId(lines: string[]): void {
    for (const line of lines) {
      const match = this.conversationId === null ? this.description.conversation?.exec(line) : null;
      if (match) this.follow(match[1] ?? match[0]);
    }
  }

  private follow(id: string): void {
    if (id === this.conversationId || !CONVERSATION_ID.test(id)) return;
    this.conversationId = id;
    this.request.report({ type: 'conversation', id });
  }
}
