import type { Moment, Reading } from '../adapter';
import { type MessageGrammar, type MessageRule, readMessage } from '../messages';
import { parseReset } from '../reset/parse';

const WINDOW = '(?:session|weekly|\\d+-hour|[A-Z][a-z]+(?: [\\d.]+)?)';

const RULES: MessageRule[] = [
  // Text that only quotes a message: a tool call, or a reply that is no error of the CLI's own.
  { name: 'tool-call', kind: 'not_a_limit', pattern: /^[●⏺] [\w:.-]+\(/ },
  { name: 'quoted-reply', kind: 'not_a_limit', pattern: /^[●⏺] (?!API Error|Agent ".*⎿)/ },
  { name: 'limit-over', kind: 'not_a_limit', pattern: /^\W*(?:your )?usage limit (?:has )?reset\b/i },
  { name: 'on-overage', kind: 'not_a_limit', pattern: /You're now using (?:usage credits|extra usage)/i },
  { name: 'nearing-limit', kind: 'warning', pattern: /You've used \d+% of your|^\W*Approaching [\w .-]{1,30}limit/i },

  { name: 'not-your-limit', kind: 'transient', pattern: /not your usage limit|Request rejected \(429\)/i },
  { name: 'context-full', kind: 'context', pattern: /Prompt is too long|Context limit reached|Conversation too long/i },
  {
    name: 'login',
    kind: 'auth',
    pattern:
      /Please run \/login|Invalid API key|OAuth token (?:has )?(?:revoked|expired)|has disabled Claude subscription|API Error: 401/i,
  },

  {
    name: 'spend-cap-with-window',
    kind: 'usage_limit',
    pattern: new RegExp(`You've hit your [\\w' -]{0,30}spend limit.{0,160}?\\b[Yy]our ${WINDOW} limit resets`),
  },
  {
    name: 'out-of-credits-with-window',
    kind: 'usage_limit',
    pattern: /You're out of (?:extra usage|usage credits) \W resets/i,
  },
  { name: 'spend-cap', kind: 'spend_limit', pattern: /You've hit your [\w' -]{0,30}spend limit|spend limit reached/i },
  { name: 'workspace-cap', kind: 'spend_limit', pattern: /You have reached your specified [\w ]{0,30}usage limits/i },
  {
    name: 'no-credit',
    kind: 'spend_limit',
    pattern:
      /Credit balance is too low|Usage credits required|You're out of (?:extra usage|usage credits)|limit reached \W continuing on .{1,40} uses usage credits/i,
  },

  { name: 'hit-your-limit', kind: 'usage_limit', pattern: /You've (?:hit|reached) your [\w' .-]{0,40}?limit\b/i },
  {
    name: 'limit-reached',
    kind: 'usage_limit',
    pattern: /^\W*(?:Claude (?:AI )?)?(?:usage|session|weekly|\d+-hour|opus|sonnet)(?: weekly)? limit reached/i,
  },
  {
    name: 'limit-menu',
    kind: 'usage_limit',
    pattern: /What do you want to do\?.{0,120}Stop and wait for limit to reset/i,
  },
  {
    name: 'builtin-gave-up',
    kind: 'usage_limit',
    pattern: /Automatic continue stopped after repeated usage.limit hits/i,
  },

  {
    name: 'server-or-network',
    kind: 'transient',
    pattern:
      /API Error:? \(?(?:5\d\d|429|Connection|Unable to connect|Overloaded|Repeated 529|Request timed out)|^\W*Request timed out|mid-response|\b(?:429|5\d\d) [\w ]{1,40}\W retrying in/i,
  },
];

const WINDOW_IDS: [RegExp, string][] = [
  [/\b(?:session|5-hour) limit/i, 'five_hour'],
  [/\bOpus (?:weekly )?limit/i, 'seven_day_opus'],
  [/\bSonnet (?:weekly )?limit/i, 'seven_day_sonnet'],
  [/\bweekly limit/i, 'seven_day'],
];

export const claudeGrammar: MessageGrammar = {
  rules: RULES,
  parseReset,
  windowOf: (text) => WINDOW_IDS.find(([pattern]) => pattern.test(text))?.[1] ?? null,
};

export function readClaudeMessage(text: string, moment: Moment): Reading {
  return readMessage(claudeGrammar, text, moment);
}
