import type { MessageKind } from '@acca/protocol/signals';
import type { Moment, Reading, ResetTime } from './adapter';
import { unwrappings, weightOf } from './unwrap';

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

const NO_MATCH: Reading = { kind: 'not_a_limit', rule: null, reset: null, window: null };

export function readMessage(grammar: MessageGrammar, text: string, moment: Moment): Reading {
  const attempts = unwrappings(text).map((flat) => readLine(grammar, flat, moment));
  return attempts.reduce((best, next) => (next.weight > best.weight ? next : best)).reading;
}

/** The window that a message names in the usual words. */
export function namedWindow(text: string): string | null {
  if (/\b5[ -]?h(?:our)?\b[\w ]{0,20}(?:limit|quota)/i.test(text)) return 'five_hour';
  return /\bweekly\b[\w ]{0,20}(?:limit|quota)/i.test(text) ? 'seven_day' : null;
}

function readLine(grammar: MessageGrammar, flat: string, moment: Moment): { reading: Reading; weight: number } {
  for (const { name, kind, pattern } of grammar.rules) {
    const match = pattern.exec(flat);
    if (!match) continue;
    // Only what follows the message's start can be its time.
    const message = flat.slice(match.index);
    const reset = kind === 'usage_limit' || kind === 'spend_limit' ? grammar.parseReset(message, moment) : null;
    const window = kind === 'usage_limit' ? (grammar.windowOf?.(message) ?? null) : null;
    return { reading: { kind, rule: name, reset, window }, weight: weightOf(match[0]) + weightOf(reset?.words) };
  }
  return { reading: NO_MATCH, weight: -1 };
}
