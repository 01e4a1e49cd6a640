import { type MessageGrammar, type MessageRule, namedWindow } from '../messages';
import { parseReset } from '../reset/parse';

// OpenCode passes on the words of any provider, so these are wider than the other agents' rules.
const RULES: MessageRule[] = [
  {
    name: 'usage-limit',
    kind: 'usage_limit',
    pattern:
      /(?:(?:\d+[ -]hour|daily|weekly|monthly) )?usage limit (?:has been |was )?(?:reached|exceeded)|Free usage exceeded|\b(?:Go|Free) limit reached|(?:hit|reached) your [\w' -]{0,30}?usage limit/i,
  },
  {
    name: 'no-credit',
    kind: 'spend_limit',
    pattern:
      /Insufficient[ _](?:balance|credits?|funds|quota)|exceeded your current quota|credit balance is too low|spend(?:ing)? limit|No payment method/i,
  },
  {
    name: 'login',
    kind: 'auth',
    pattern:
      /permission_error|authentication_error|API access paused|(?:Invalid|Incorrect|Missing) (?:x-)?API.key|API key is (?:missing|invalid)|\bUnauthorized\b|Token refresh failed/i,
  },
  {
    name: 'context-full',
    kind: 'context',
    pattern: /prompt is too long|maximum context length|exceeds the context window|too large to compact/i,
  },
  // A provider that asks for an hour or more has a quota in mind, whatever it calls it.
  { name: 'long-retry', kind: 'usage_limit', pattern: /retrying in ~?\d+ ?(?:h|d|w)/i },
  {
    name: 'server-or-network',
    kind: 'transient',
    pattern:
      /rate.limit|Too Many Requests|overloaded|retrying in \d|Internal server error|Service Unavailable|Bad Gateway|timed out|(?:Unable to|Cannot) connect|Connection reset/i,
  },
];

export const openCodeGrammar: MessageGrammar = { rules: RULES, parseReset, windowOf: namedWindow };
