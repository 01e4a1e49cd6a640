import type { Moment, ResetTime } from '../adapter';
import type { MessageGrammar, MessageRule } from '../messages';
import { parseReset } from '../reset/parse';

const RULES: MessageRule[] = [
  // A reply or a prompt that only quotes a message. The status line shares the reply's mark.
  { name: 'quoted', kind: 'not_a_limit', pattern: /^(?:›|•(?! Reconnecting)) / },
  {
    name: 'context-full',
    kind: 'context',
    pattern: /ran out of room in the model's context|exceeds the context window/i,
  },
  {
    name: 'login',
    kind: 'auth',
    pattern: /status:? 40[13]\b|access token could not be refreshed|(?:log|sign) in again|Not logged in/i,
  },
  { name: 'spend-cap', kind: 'spend_limit', pattern: /hit your spend cap|out of credits/i },
  {
    name: 'billing',
    kind: 'spend_limit',
    pattern: /Quota exceeded\. Check your plan|To use Codex with your ChatGPT plan, upgrade/i,
  },
  {
    name: 'hit-your-limit',
    kind: 'usage_limit',
    pattern: /You(?:'ve| have) (?:hit|reached) your [\w .-]{0,30}?limit/i,
  },
  {
    name: 'nearing-limit',
    kind: 'warning',
    pattern: /Approaching rate limits|less than \d+% of your [\w -]{1,20} limit|limit: only <?\d+% left/i,
  },
  {
    name: 'server-or-network',
    kind: 'transient',
    pattern:
      /model is at capacity|experiencing high demand|stream (?:disconnected|error)|Reconnecting\W+\d|exceeded retry limit|unexpected status (?:429|5\d\d)|request timed out|Connection failed|error sending request/i,
  },
];

/** Codex prints the date for any day but today. */
function parseCodexReset(text: string, moment: Moment): ResetTime | null {
  return parseReset(text, moment, { bareTimeIsToday: true });
}

export const codexGrammar: MessageGrammar = { rules: RULES, parseReset: parseCodexReset };
