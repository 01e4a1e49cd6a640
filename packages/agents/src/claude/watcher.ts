import { readSection } from '@acca/platform/settings/read';
import { usageSection } from '@acca/platform/settings/usage';
import type { UsageWindow } from '@acca/protocol/signals';
import type { DetectLimit, Invocation, PromptState, Screen, Watcher, WatchRequest } from '../adapter';
import { isUuid } from '../identity';
import { asObject, asText, type JsonObject, parseObject } from '../json';
import { JsonLinesTail, sizeOf } from '../json-lines';
import { choosesConversation, namedConversation, parseClaudeArguments } from './arguments';
import { Choices } from './choices';
import { HOOK_NAME, writePlugin } from './plugin';
import { conversationOfProcess, findTranscript } from './profile';
import { STATUS_LINE_HOOK, StatusLineChain } from './status-line';
import { errorFacts, TranscriptReader } from './transcript';
import { StatusLineReader, windowsOfQuotaEvent } from './usage';

const LATE_LOOK_BACK_BYTES = 256 * 1024;
const LATE_LOOK_BACK_MS = 1000;

/** Follows the conversation through Claude Code's transcript, with its hooks as the nudge and the fallback. */
export class ClaudeWatcher implements Watcher {
  private conversationId: string | null = null;
  private tail: JsonLinesTail | null = null;
  private process: { pid: number; startedAt: number; listedConversation: string } | null = null;
  /** Entries older than this are history, such as those that a forked conversation copies. */
  private historyBefore = 0;
  private startCursor = 0;
  private lastQuota: unknown;
  private readonly reader: TranscriptReader;
  private readonly statusLine: StatusLineChain;
  private readonly choices = new Choices();
  private readonly meters = new StatusLineReader();

  constructor(
    private readonly request: WatchRequest,
    private readonly profile: string,
    private readonly detectLimit: DetectLimit,
  ) {
    this.reader = new TranscriptReader(detectLimit);
    this.statusLine = new StatusLineChain(request, profile);
    this.conversationId = request.from?.conversationId ?? null;
    this.startCursor = request.from?.cursor ?? 0;
  }

  get cursor(): number {
    return this.tail?.cursor ?? this.startCursor;
  }

  instrument({ args: given, env }: Invocation): Invocation {
    const args = this.isRevival(given) ? this.choices.applyTo(given, this.tail?.path ?? null) : given;
    const parsed = parseClaudeArguments(args);
    // Choosing the id ourselves names the transcript even when hooks are disabled.
    const pinned = choosesConversation(parsed) ? undefined : crypto.randomUUID();
    const added = ['--plugin-dir', writePlugin(this.request), ...(pinned ? ['--session-id', pinned] : [])];
    this.follow(pinned ?? namedConversation(parsed) ?? '');
    const readsStatusLine = !this.request.headless && readSection(usageSection).status_line;
    return { args: [...added, ...(readsStatusLine ? this.statusLine.instrument(args) : args)], env };
  }

  onStart(pid: number): void {
    this.process = { pid, startedAt: Date.now() - 2000, listedConversation: '' };
  }

  async onHook(name: string, payload: unknown): Promise<string> {
    const hook = asObject(payload);
    if (name === STATUS_LINE_HOOK) this.readStatusLine(hook);
    if (name !== HOOK_NAME) return '';
    const event = asText(hook.hook_event_name);
    if (hook.agent_id) {
      if (event === 'StopFailure') this.request.report({ type: 'subagentFailed' });
      return '';
    }
    if (event === 'SessionStart') this.follow(asText(hook.session_id));
    this.drain();
    if (event === 'Stop') this.request.report({ type: 'finished' });
    if (event === 'StopFailure') this.suspect(asText(hook.last_assistant_message), hook.error, 'hook');
    if (event === 'UserPromptSubmit') this.request.report({ type: 'prompt', id: asText(hook.prompt_id) || undefined });
    const moment = event === 'SessionStart' ? 'start' : event === 'UserPromptSubmit' ? 'prompt' : null;
    const additionalContext = moment && (await this.request.briefing(moment));
    return additionalContext ? JSON.stringify({ hookSpecificOutput: { hookEventName: event, additionalContext } }) : '';
  }

  onLine(line: string, stream: 'stdout' | 'stderr'): void {
    const record = stream === 'stdout' && line.startsWith('{') ? parseObject(line) : {};
    if (record.type === 'rate_limit_event') {
      this.lastQuota = record.rate_limit_info;
      this.reportUsage(windowsOfQuotaEvent(this.lastQuota), asObject(this.lastQuota).isUsingOverage === true);
    }
    if (record.type === 'result' && record.is_error === true && record.terminal_reason === 'api_error') {
      this.suspect(asText(record.result), undefined, 'protocol', this.lastQuota);
    }
  }

  onScreen(screen: Screen, { kind }: PromptState): void {
    if (kind === 'prompt' || kind === 'busy') this.choices.noteFooter(screen);
  }

  drain(): void {
    this.followProcessListing();
    this.openTranscript();
    this.tail?.drain();
  }

  canResume(): boolean {
    this.openTranscript();
    return this.tail !== null && sizeOf(this.tail.path) !== null;
  }

  close(): void {
    this.tail?.close();
  }

  private readStatusLine(status: JsonObject): void {
    this.reportUsage(this.meters.read(status, Date.now()));
    this.statusLine.refresh();
  }

  private reportUsage(windows: UsageWindow[], overage?: boolean): void {
    if (windows.length > 0 || overage !== undefined) this.request.report({ type: 'usage', windows, overage });
  }

  private isRevival(args: string[]): boolean {
    return !this.request.headless && namedConversation(parseClaudeArguments(args)) === this.conversationId;
  }

  private suspect(text: string, code: unknown, source: 'hook' | 'protocol', quota?: unknown): void {
    const facts = errorFacts(this.detectLimit, { text, code, quota, at: Date.now() }, source);
    this.request.report({ type: 'suspicion', facts });
  }

  // Only a change in the listing counts, since it can lag behind a hook that has already named the new conversation.
  private followProcessListing(): void {
    if (!this.process) return;
    const listed = conversationOfProcess(this.profile, this.process.pid, this.process.startedAt);
    if (!listed || listed === this.process.listedConversation) return;
    const isFirstListing = this.process.listedConversation === '';
    this.process.listedConversation = listed;
    if (!isFirstListing || this.conversationId === null) this.follow(listed, true);
  }

  private follow(id: string, late = false): void {
    if (!isUuid(id) || id === this.conversationId) return;
    this.tail?.drain();
    this.tail?.close();
    this.tail = null;
    this.conversationId = id;
    const existing = findTranscript(this.profile, this.request.cwd, id);
    const size = (existing && sizeOf(existing)) || 0;
    // Learnt late, a conversation may have had its first turn already. Otherwise all that it holds is history.
    this.startCursor = late ? Math.max(0, size - LATE_LOOK_BACK_BYTES) : size;
    this.historyBefore = Date.now() - (late ? LATE_LOOK_BACK_MS : 0);
    this.request.report({ type: 'conversation', id });
  }

  private openTranscript(): void {
    if (this.tail || !this.conversationId) return;
    const path = findTranscript(this.profile, this.request.cwd, this.conversationId);
    if (path) this.tail = new JsonLinesTail(path, this.startCursor, (entry) => this.readEntry(entry));
  }

  private readEntry(entry: JsonObject): void {
    this.choices.noteEntry(entry);
    const observation = this.reader.read(entry);
    if (!observation || Date.parse(asText(entry.timestamp)) < this.historyBefore) return;
    // From here on all is new, even if the clock is set back.
    this.historyBefore = 0;
    this.request.report(observation);
  }
}
