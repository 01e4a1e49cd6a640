import { DAY, HOUR, MINUTE, SECOND } from '@acca/protocol/time';
import type { Moment, ResetTime } from '../adapter';

const PART =
  /(\d{1,6}(?:\.\d+)?|an?(?= (?:week|day|hour|minute)\b)) ?(w(?:eeks?)?|d(?:ays?)?|h(?:(?:ou)?rs?)?|m(?:in(?:ute)?s?)?|s(?:ec(?:ond)?s?)?)(?![a-z])(?:,? (?:and )?)?/giy;
const UNITS: Record<string, number> = { w: 7 * DAY, d: DAY, h: HOUR, m: MINUTE, s: SECOND };

/** Reads a span at the start of the text, such as `4h31m7s` or `6 days and 18 hours`, counted from when it was seen. */
export function parseSpan(text: string, moment: Moment): ResetTime | null {
  let total = 0;
  let words = '';
  let smallest = Number.POSITIVE_INFINITY;
  for (const [part, amount, unit = ''] of text.matchAll(PART)) {
    const size = UNITS[unit.charAt(0).toLowerCase()] ?? 0;
    total += (/^a/i.test(amount ?? '') ? 1 : Number(amount)) * size;
    words += part;
    smallest = Math.min(smallest, size);
  }
  // Past a minute of slack, trying early and backing off finds the reset sooner than waiting out the whole unit.
  const slackMs = Math.min(smallest, MINUTE);
  return words ? { at: moment.now + Math.round(total), slackMs, words: words.replace(/[, ]+(?:and )?$/, '') } : null;
}
