import { SECOND } from '@acca/protocol/time';
import type { Moment, ResetTime } from '../adapter';
import { fullest, unwrappings } from '../unwrap';
import { type ClockConventions, parseClockTime } from './clock-time';
import { parseSpan } from './span';

const EPOCH = /limit reached\|(\d{10})\b/i;
const LEAD_IN =
  /(?:resets?|refreshes|try again|regain access|available(?: again)?|automatically|retry(?:ing)?|wait|(?:blocked|limited|reached) until)(?: (at|on|in|after|for|until))?:? (?:about |~)?/gi;

/** The first reset time that the message names. Later ones belong to whatever is drawn under it. */
export function parseReset(text: string, moment: Moment, conventions?: ClockConventions): ResetTime | null {
  return fullest(unwrappings(text).map((flat) => firstReset(flat, moment, conventions)));
}

function firstReset(flat: string, moment: Moment, conventions?: ClockConventions): ResetTime | null {
  const epoch = EPOCH.exec(flat)?.[1];
  if (epoch) return { at: Number(epoch) * SECOND, slackMs: 0, words: epoch };
  for (const leadIn of flat.matchAll(LEAD_IN)) {
    const rest = flat.slice(leadIn.index + leadIn[0].length);
    const relative = /^(in|after|for)$/i.test(leadIn[1] ?? '') || /^wait $/i.test(leadIn[0]);
    const reset = (relative ? parseSpan(rest, moment) : null) ?? parseClockTime(rest, moment, conventions);
    if (reset) return reset;
  }
  return null;
}
