import {
  type DetectLimit,
  factsOf,
  type Invocation,
  type PromptState,
  presentMoment,
  type Screen,
  type Watcher,
  type WatchRequest,
} from '../adapter';
import { Departure } from '../departure';
import { isUuid } from '../identity';
import { asObject, asText, type JsonObject, parseObject } from '../json';
import { JsonLinesTail, sizeOf } from '../json-lines';
import { namedConversation, withOverrides } from './arguments';
import { withLastChoices } from './choices';
import { hookOverrides } from './hooks';
import { RolloutReader, timeOf } from './rollout';
import { findRollout, openRollout } from './rollout-files';
import { endingOf } from './screen';

const HOOK_NAME = 'event';

/** A conversation is named only after its turn has begun, so its rollout is read from a little before the end. */
const LOOK_BACK_BYTES = 512 * 1024;

/** Follows the conversation through Codex's rollout. Its hooks name the conversation and carry the briefing. */
export class CodexWatcher implements Watcher {
  private conversationId: string | null;
  private tail: JsonLinesTail | null = null;
  private startCursor: number;
  private pid: number | null = null;
  /** When the agent was last given something to do. Records from before then are history. */
  private askedAt = 0;
  private historyBefore = 0;
  /** A headless run can name its conversation before the rollout exists. */
  private awaitsRollout = false;
  private readonly reader: RolloutReader;
  private readonly departure: Departure;

  constructor(
    private readonly request: WatchRequest,
    private readonly profile: string,
    private readonly detectLimit: DetectLimit,
  ) {
    this.reader = new RolloutReader(detectLimit);
    this.departure = new Departure(request.from !== null, endingOf, request.report);
    this.conversationId = request.from?.conversationId ?? null;
    this.startCursor = request.from?.cursor ?? 0;
    this.open();
  }

  get cursor(): number {
    return this.tail?.cursor ?? this.startCursor;
  }

  /** Any override also keeps the session in this process, and out of Codex's shared daemon. */
  instrument({ args: given, env }: Invocation): Invocation {
    const isRevival = !this.request.headless && namedConversation(given) === this.conversationId;
    const rollout = isRevival && findRollout(this.profile, this.conversationId ?? '');
    const args = rollout ? withLastChoices(given, rollout) : given;
    this.askedAt = Date.now();
    this.awaitsRollout = this.request.headless && !args.includes('--ephemeral');
    this.follow(namedConversation(args) ?? '');
    return { args: withOverrides(args, hookOverrides(this.request.hookCommand(HOOK_NAME))), env };
  }

  onStart(pid: number): void {
    this.pid = pid;
    this.departure.onStart();
  }

  async onHook(name: string, payload: unknown): Promise<string> {
    const hook = asObject(payload);
    if (name !== HOOK_NAME || hook.agent_id) return '';
    const event = asText(hook.hook_event_name);
    this.follow(asText(hook.session_id), asText(hook.transcript_path));
    this.drain();
    if (event === 'UserPromptSubmit') this.departure.report({ type: 'prompt', id: asText(hook.turn_id) || undefined });
    const additionalContext = await this.request.briefing(event === 'SessionStart' ? 'start' : 'prompt');
    return additionalContext ? JSON.stringify({ hookSpecificOutput: { hookEventName: event, additionalContext } }) : '';
  }

  onLine(line: string, stream: 'stdout' | 'stderr'): void {
    if (stream === 'stderr') {
      if (this.conversationId === null) this.follow(/^session id: (\S+)$/.exec(line)?.[1] ?? '');
      return;
    }
    const record = line.startsWith('{') ? parseObject(line) : {};
    if (record.type === 'thread.started') this.follow(asText(record.thread_id));
    if (record.type !== 'turn.failed') return;
    const reading = this.detectLimit(asText(asObject(record.error).message), presentMoment());
    this.departure.report({ type: 'suspicion', facts: factsOf(reading, 'protocol') });
  }

  onEnter(): void {
    this.askedAt = Date.now();
    this.departure.onEnter();
  }

  onScreen(screen: Screen, state: PromptState): void {
    this.departure.onScreen(screen, state);
  }

  drain(): void {
    // With hooks turned off, nothing else names an interactive conversation.
    const found = this.conversationId === null && this.pid !== null ? openRollout(this.pid) : null;
    if (found) this.follow(found.id, found.path);
    if (this.awaitsRollout) this.open();
    this.tail?.drain();
  }

  canResume(): boolean {
    return this.conversationId !== null && findRollout(this.profile, this.conversationId) !== null;
  }

  close(): void {
    this.tail?.close();
  }

  private follow(id: string, knownPath = ''): void {
    if (!isUuid(id)) return;
    if (id === this.conversationId) return this.open(knownPath);
    this.tail?.drain();
    this.tail?.close();
    this.tail = null;
    this.conversationId = id;
    const path = knownPath || findRollout(this.profile, id) || '';
    const size = (path && sizeOf(path)) || 0;
    this.startCursor = size;
    // The cursor that is stored with the name must lie past the history, which a later host could not tell apart.
    this.request.report({ type: 'conversation', id });
    this.startCursor = Math.max(0, size - LOOK_BACK_BYTES);
    this.historyBefore = this.askedAt;
    this.open(path);
  }

  private open(knownPath = ''): void {
    if (this.tail || !this.conversationId) return;
    const path = knownPath || findRollout(this.profile, this.conversationId);
    if (path) this.tail = new JsonLinesTail(path, this.startCursor, (record) => this.readRecord(record));
  }

  private readRecord(record: JsonObject): void {
    const observation = this.reader.read(record);
    if (!observation || timeOf(record) < this.historyBefore) return;
    // From here on all is new, even if the clock is set back.
    this.historyBefore = 0;
    this.departure.report(observation);
  }
}
