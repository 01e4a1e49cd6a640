import type { MessageKind } from '@acca/protocol/signals';
import type { Moment, Reading, ResetTime } from './adapter';
import { fullest, unwrappings } from './unwrap';

export interface MessageRule {
  name: string;
  kind: MessageKind;
  /** A RegExp, or a pattern of the user's. */
  pattern: { exec(text: string): { index: number; 0: string } | null };
}

export interface MessageGrammar {
  /** The first that matches wins. */
  rules: MessageRule[];
  parseReset(text: string, moment: Moment): ResetTime | null;
  windowOf?(text: string): string | null;
}

export function readMessage(grammar: MessageGrammar, text: string, moment: Moment): Reading {
  const lines = unwrappings(text);
  for (const { name, kind, pattern } of grammar.rules) {
    // Only what follows the message's start can be its time.
    const messages = lines.flatMap((line) => {
      const match = pattern.exec(line);
      return match ? [line.slice(match.index)] : [];
    });
    if (messages.length === 0) continue;
    const isLimit = kind === 'usage_limit' || kind === 'spend_limit';
    return {
      kind,
      rule: name,
      reset: isLimit ? fullest(messages.map((message) => grammar.parseReset(message, moment))) : null,
      window:
        kind === 'usage_limit' ? (messages.map((message) => grammar.windowOf?.(message)).find(Boolean) ?? null) : null,
    };
  }
  return { kind: 'not_a_limit', rule: null, reset: null, window: null };
}

/** The window that a message names in the usual words. */
export function namedWindow(text: string): string | null {
  if (/\b5[ -]?h(?:our)?\b[\w ]{0,20}(?:limit|quota)/i.test(text)) return 'five_hour';
  return /\bweekly\b[\w ]{0,20}(?:limit|quota)/i.test(text) ? 'seven_day' : null;
}
