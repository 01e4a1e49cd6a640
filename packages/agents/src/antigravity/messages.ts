import { type MessageGrammar, type MessageRule, namedWindow } from '../messages';
import { parseReset } from '../reset/parse';

const RULES: MessageRule[] = [
  { name: 'quoted', kind: 'not_a_limit', pattern: /^(?:> |● \w+\()/ },
  { name: 'no-credit', kind: 'spend_limit', pattern: /credits? balance is too low/i },
  {
    name: 'quota-reached',
    kind: 'usage_limit',
    pattern:
      /\bquota (?:limit )?(?:reached|exceeded)|exhausted your (?:capacity|quota)|You(?:'ve| have) (?:reached|hit) your [\w .-]{0,40}?limit/i,
  },
  {
    name: 'login',
    kind: 'auth',
    pattern: /UNAUTHENTICATED|not (?:logged|signed) in|Please (?:log|sign) in|authentication (?:required|failed)/i,
  },
  { name: 'context-full', kind: 'context', pattern: /exceeds the maximum number of tokens|prompt is too long/i },
  {
    // None of these proves a limit: the usage command tells, before the retry.
    name: 'server-or-network',
    kind: 'transient',
    pattern:
      /experiencing high traffic|execution terminated due to error|encountered an internal error|Resource has been exhausted|RESOURCE_EXHAUSTED|\(code (?:429|5\d\d)\)|No capacity available|network issue/i,
  },
];

export const antigravityGrammar: MessageGrammar = { rules: RULES, parseReset, windowOf: namedWindow };
