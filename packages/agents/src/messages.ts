import type { MessageKind } from '@acca/protocol/signals';
import type { Moment, Reading, ResetTime } from './adapter';

/** No agent's message is longer, and the cap bounds the cost of every pattern. */
export const MAX_MESSAGE_CHARACTERS = 4000;

export interface MessageRule {
  name: string;
  kind: MessageKind;
  pattern: RegExp;
}

export interface MessageGrammar {
  /** The first that matches wins. */
  rules: MessageRule[];
  parseReset(text: string, moment: Moment): ResetTime | null;
  windowOf?(text: string): string | null;
}

/** One line of plain spaces and apostrophes, however the terminal wrapped it. */
export function flatten(text: string): string {
  return text.slice(0, MAX_MESSAGE_CHARACTERS).replace(/[‘’]/g, "'").replace(/\s+/g, ' ').trim();
}

export function readMessage(grammar: MessageGrammar, text: string, moment: Moment): Reading {
  const flat = flatten(text);
  for (const { name, kind, pattern } of grammar.rules) {
    const match = pattern.exec(flat);
    if (!match) continue;
    const isLimit = kind === 'usage_limit' || kind === 'spend_limit';
    // Only what follows the message's start can be its time.
    const message = flat.slice(match.index);
    return {
      kind,
      rule: name,
      reset: isLimit ? grammar.parseReset(message, moment) : null,
      window: kind === 'usage_limit' ? (grammar.windowOf?.(message) ?? null) : null,
    };
  }
  return { kind: 'not_a_limit', rule: null, reset: null, window: null };
}
