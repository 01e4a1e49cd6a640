import type { MessageKind } from '@acca/protocol/signals';
import { SECOND } from '@acca/protocol/time';
import { type DetectLimit, type FailureFacts, factsOf, isStop, type Observation, presentMoment } from '../adapter';
import { asNumber, asObject, asText, type JsonObject } from '../json';

/** What the error code says, for a message whose words are new. `rate_limit` also covers a passing 429. */
const KIND_OF_CODE = new Map<unknown, MessageKind>([
  ['rate_limit', 'transient'],
  ['overloaded', 'transient'],
  ['server_error', 'transient'],
  ['authentication_failed', 'auth'],
  ['oauth_org_not_allowed', 'auth'],
  ['billing_error', 'spend_limit'],
]);

/** Entries that Claude Code files under the user's name without starting a turn. */
const NO_PROMPT = /^<(?:command-(?:name|message)|local-command|bash-(?:input|stdout|stderr))/;

/** It also says so when it merely exits, which is no word on whether the user wants the wait. */
const CANCELLED = /^Automatic continue cancelled(?!.*\bexited\b)/;

/** Turns the entries of a transcript into observations. */
export class TranscriptReader {
  private contextTokens: number | null = null;

  constructor(private readonly detectLimit: DetectLimit) {}

  read(entry: JsonObject): Observation | null {
    if (entry.isSidechain === true) return entry.isApiErrorMessage === true ? { type: 'subagentFailed' } : null;
    if (entry.type === 'user') return readUserEntry(entry);
    if (entry.type === 'assistant') return this.readAssistantEntry(entry);
    const cancelled = entry.type === 'system' && CANCELLED.test(asText(entry.content));
    return cancelled ? { type: 'builtinCancelled' } : null;
  }

  private readAssistantEntry(entry: JsonObject): Observation | null {
    const message = asObject(entry.message);
    if (entry.isApiErrorMessage === true) {
      const at = timeOf(entry);
      const quota = entry.quotaLimits ?? asObject(entry.apiErrorParams).rate_limit_info;
      const facts = errorFacts(this.detectLimit, { text: textOf(message), code: entry.error, quota, at }, 'transcript');
      return {
        type: 'failure',
        at,
        facts: { ...facts, stopId: asText(entry.uuid), contextTokens: this.contextTokens },
      };
    }
    if (message.model === '<synthetic>') return null;
    const usage = asObject(message.usage);
    const counts = [usage.input_tokens, usage.cache_read_input_tokens, usage.cache_creation_input_tokens];
    this.contextTokens = counts.reduce<number>((sum, count) => sum + (asNumber(count) ?? 0), 0);
    return { type: 'reply', isLast: message.stop_reason === 'end_turn' };
  }
}

interface ApiError {
  text: string;
  code: unknown;
  quota?: unknown;
  at: number;
}

/** The provider's own fields come first, then the words, then the error code. */
export function errorFacts(detectLimit: DetectLimit, error: ApiError, source: FailureFacts['source']): FailureFacts {
  const reading = detectLimit(error.text, presentMoment(error.at));
  const facts = factsOf(reading, source);
  const quota = asObject(error.quota);
  const resetsAt = asNumber(quota.resetsAt);
  const window = asText(quota.rateLimitType);
  if (quota.status === 'rejected' && quota.isUsingOverage !== true) {
    if (resetsAt)
      return { ...facts, kind: 'usage_limit', resetAt: resetsAt * SECOND, slackMs: 0, window: window || null };
    if (window && reading.kind !== 'spend_limit') return { ...facts, kind: 'usage_limit', window };
  }
  return isStop(reading.kind) ? facts : { ...facts, kind: KIND_OF_CODE.get(error.code) ?? 'not_a_limit' };
}

export function textOf(message: JsonObject): string {
  if (!Array.isArray(message.content)) return asText(message.content);
  return message.content.map((block) => asText(asObject(block).text)).join('\n');
}

function readUserEntry(entry: JsonObject): Observation | null {
  const message = asObject(entry.message);
  const text = textOf(message);
  if (text.startsWith('[Request interrupted by user')) return { type: 'interrupted' };
  const isToolResult =
    Array.isArray(message.content) && message.content.some((block) => asObject(block).type === 'tool_result');
  const isBookkeeping = (entry.isMeta === true && !entry.origin) || entry.isCompactSummary === true;
  if (isToolResult || isBookkeeping || NO_PROMPT.test(text)) return null;
  return { type: 'prompt', id: asText(entry.promptId) || undefined, at: timeOf(entry) };
}

function timeOf(entry: JsonObject): number {
  return Date.parse(asText(entry.timestamp)) || Date.now();
}
