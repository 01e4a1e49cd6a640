import type { MessageKind } from '@acca/protocol/signals';
import { MINUTE, SECOND } from '@acca/protocol/time';
import { type DetectLimit, type FailureFacts, factsOf, isStop, presentMoment } from '../adapter';
import { asNumber, asObject, asText, type JsonObject, parseObject } from '../json';

/** A provider that asks for a longer pause is enforcing a quota. */
const LONGEST_BLIP = 5 * MINUTE;

/** Left to itself, OpenCode doubles this at each attempt and adds up to a quarter. */
const FIRST_BACKOFF = 2 * SECOND;

const KIND_OF_NAME = new Map<unknown, MessageKind>([
  ['ProviderAuthError', 'auth'],
  ['ContextOverflowError', 'context'],
]);

/** The limit that OpenCode is sleeping through, or null if this retry is an ordinary one. */
export function factsOfRetry(detectLimit: DetectLimit, status: JsonObject, now: number): FailureFacts | null {
  const resetAt = asNumber(status.next) ?? now;
  const reading = detectLimit(asText(status.message), presentMoment(now));
  const ownBackoff = FIRST_BACKOFF * 1.25 * 2 ** ((asNumber(status.attempt) ?? 1) - 1);
  const isLimit = resetAt - now > (reading.kind === 'usage_limit' ? ownBackoff : LONGEST_BLIP);
  return isLimit
    ? { kind: 'usage_limit', source: 'protocol', resetAt, window: reading.window, agentRetries: true }
    : null;
}

/** The error with which OpenCode gave up. It holds the provider's whole reply, with the reset that OpenCode ignores. */
export function factsOfError(detectLimit: DetectLimit, error: JsonObject, now: number): FailureFacts {
  const data = asObject(error.data);
  const reading = detectLimit(asText(data.message), presentMoment(now));
  const facts = factsOf(reading, 'protocol');
  const kind = isStop(reading.kind) ? reading.kind : (KIND_OF_NAME.get(error.name) ?? kindOfStatus(data));
  const resetAt = data.statusCode === 429 && kind !== 'spend_limit' ? resetOfReply(data, now) : null;
  const isLimit = resetAt !== null && (kind === 'usage_limit' || resetAt - now > LONGEST_BLIP);
  return isLimit ? { ...facts, kind: 'usage_limit', resetAt, slackMs: 0 } : { ...facts, kind };
}

function kindOfStatus({ statusCode, isRetryable }: JsonObject): MessageKind {
  if (statusCode === 401 || statusCode === 403) return 'auth';
  if (statusCode === 402) return 'spend_limit';
  return isRetryable === true ? 'transient' : 'not_a_limit';
}

function resetOfReply({ responseBody, responseHeaders }: JsonObject, now: number): number | null {
  const body = asObject(parseObject(asText(responseBody)).error);
  const headers = asObject(responseHeaders);
  const epoch = asNumber(body.resets_at) ?? Number(headers['anthropic-ratelimit-unified-reset']);
  if (epoch > 0) return epoch * SECOND;
  const seconds = asNumber(body.resets_in_seconds) ?? Number(headers['retry-after']);
  return seconds > 0 ? now + seconds * SECOND : Date.parse(asText(headers['retry-after'])) || null;
}
