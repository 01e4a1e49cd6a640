import type { MessageKind, UsageWindow } from '@acca/protocol/signals';
import { MINUTE } from '@acca/protocol/time';
import { type DetectLimit, type FailureFacts, factsOf, isStop, type Observation, presentMoment } from '../adapter';
import { asNumber, asObject, asText, type JsonObject } from '../json';
import { windowsOf } from './windows';

/** What the error code says, for a message whose words are new. */
const KIND_OF_CODE = new Map<string, MessageKind>([
  ['usage_limit_exceeded', 'usage_limit'],
  ['context_window_exceeded', 'context'],
  ['unauthorized', 'auth'],
  ['server_overloaded', 'transient'],
  ['internal_server_error', 'transient'],
  ['http_connection_failed', 'transient'],
  ['response_stream_connection_failed', 'transient'],
  ['response_stream_disconnected', 'transient'],
  ['response_too_many_failed_attempts', 'transient'],
]);

const FROM_THE_MODEL = /^(?:reasoning|\w+_call)$/;

/** Turns the records of a rollout into observations. */
export class RolloutReader {
  private windows: UsageWindow[] = [];
  private contextTokens: number | null = null;

  constructor(private readonly detectLimit: DetectLimit) {}

  read(record: JsonObject): Observation | null {
    const payload = asObject(record.payload);
    const at = timeOf(record);
    if (record.type === 'response_item') {
      return payload.role === 'assistant' || FROM_THE_MODEL.test(asText(payload.type)) ? { type: 'reply' } : null;
    }
    if (record.type !== 'event_msg') return null;
    if (payload.type === 'task_started') return { type: 'prompt', id: asText(payload.turn_id) || undefined, at };
    if (payload.type === 'turn_aborted') return { type: 'interrupted' };
    if (payload.type === 'token_count') return this.readCounts(payload);
    if (payload.type !== 'task_complete') return null;
    if (!payload.error) return { type: 'finished' };
    const facts = this.factsOfError(asObject(payload.error), at);
    return {
      type: 'failure',
      at,
      facts: { ...facts, stopId: asText(payload.turn_id), contextTokens: this.contextTokens },
    };
  }

  private readCounts({ info, rate_limits }: JsonObject): Observation | null {
    this.contextTokens = asNumber(asObject(asObject(info).last_token_usage).input_tokens) ?? this.contextTokens;
    this.windows = windowsOf(asObject(rate_limits));
    return this.windows.length > 0 ? { type: 'usage', windows: this.windows } : null;
  }

  /** The words come before the code, which is the same for a limit and for an unpaid bill. */
  private factsOfError(error: JsonObject, at: number): FailureFacts {
    const reading = this.detectLimit(asText(error.message), presentMoment(at));
    const code = asText(error.codex_error_info) || Object.keys(asObject(error.codex_error_info))[0];
    const kind = isStop(reading.kind) ? reading.kind : (KIND_OF_CODE.get(code ?? '') ?? 'not_a_limit');
    const facts = { ...factsOf(reading, 'transcript'), kind };
    const spent = kind === 'usage_limit' ? this.spentWindow(reading.reset?.at ?? null, at) : undefined;
    return spent ? { ...facts, window: spent.window, resetAt: spent.resetsAt, slackMs: 0 } : facts;
  }

  /** The window has the seconds that the message drops. One that ends before the printed time is not what refused. */
  private spentWindow(printed: number | null, now: number): UsageWindow | undefined {
    const notBefore = printed ?? now - MINUTE;
    return this.windows
      .filter(({ usedPercent, resetsAt }) => (usedPercent ?? 0) >= 100 && (resetsAt ?? 0) >= notBefore)
      .sort((a, b) => (b.resetsAt ?? 0) - (a.resetsAt ?? 0))[0];
  }
}

export function timeOf(record: JsonObject): number {
  return Date.parse(asText(record.timestamp)) || Date.now();
}
