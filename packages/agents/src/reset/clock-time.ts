import { DAY, HOUR, MINUTE } from '@acca/protocol/time';
import { DateTime, IANAZone } from 'luxon';
import type { Moment, ResetTime } from '../adapter';

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const WEEKDAYS = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'];

/** A time this recent has just passed. An older one is the next day's, or the next week's. */
const JUST_PASSED = HOUR;

/**
 * Abbreviations with one meaning. People write PST in summer too, so each stands for its region. CST, MST, IST and BST have
 * several meanings, and are left to the machine's zone.
 */
const REGIONS: Record<string, string> = {
  'P[SD]?T|Pacific Time': 'America/Los_Angeles',
  'MDT|MT|Mountain Time': 'America/Denver',
  'CDT|CT|Central Time': 'America/Chicago',
  'E[SD]?T|Eastern Time': 'America/New_York',
  'CES?T': 'Europe/Berlin',
  'EES?T': 'Europe/Athens',
  JST: 'Asia/Tokyo',
  KST: 'Asia/Seoul',
  SGT: 'Asia/Singapore',
};

const MONTH = `(?:${MONTHS.join('|')})[a-z]*\\.?`;
const DATE = [
  '(?<isoYear>\\d{4})-(?<isoMonth>\\d\\d)-(?<isoDay>\\d\\d)T?',
  `(?:(?<month>${MONTH}) (?<day>\\d\\d?)(?:st|nd|rd|th)?|(?<dayFirst>\\d\\d?) (?<monthLast>${MONTH}))(?:,? (?<year>\\d{4}))?`,
].join('|');
const WEEKDAY = `(?<weekday>${WEEKDAYS.join('|')})[a-z]*`;
const DIGITS = '(?<hour>\\d\\d?)(?::(?<minute>\\d\\d)(?::(?<second>\\d\\d)(?:\\.\\d+)?)?)? ?(?<half>[ap]\\.?m\\b\\.?)?';
const CLOCK = `(?:(?<word>midnight|noon)\\b|${DIGITS})`;
const ZONE = `(?: ?\\((?<zone>[\\w/+\\- ]{2,48})\\)| ?(?:UTC|GMT)?(?<offset>[+-]\\d\\d?(?::?\\d\\d)?)\\b| ?(?<utc>UTC|GMT|Z)\\b| ?(?<region>${Object.keys(REGIONS).join('|')})\\b)?`;
const CLOCK_TIME = new RegExp(
  `^(?:${WEEKDAY},? )?(?:(?:${DATE}),? ?)?(?:(?<named>today|tomorrow) )?(?:at )?${CLOCK}${ZONE}`,
  'i',
);

type Parts = Partial<Record<string, string>>;
type Day = { year: number; month: number; day: number };

export interface ClockConventions {
  /** The agent prints a date for any other day, so a bare time is never tomorrow's. */
  bareTimeIsToday?: boolean;
}

/** Reads a wall-clock time at the start of the text, such as `4pm`, `Mon 12:00am` or `Jan 5, 7:49pm (Europe/Oslo)`. */
export function parseClockTime(text: string, moment: Moment, conventions: ClockConventions = {}): ResetTime | null {
  const match = CLOCK_TIME.exec(text);
  const parts: Parts | undefined = match?.groups;
  const clock = parts && clockOf(parts);
  if (!match || !parts || !clock) return null;
  const zone = zoneOf(parts, moment);
  const today = DateTime.fromMillis(moment.now, { zone });
  const instants = candidateDays(parts, today, conventions).flatMap((day) => instantOn(day, clock, zone));
  const dated = parts.isoYear ?? parts.month ?? parts.monthLast ?? parts.named;
  const at =
    dated || instants.length === 1
      ? instants.sort((a, b) => Math.abs(a - moment.now) - Math.abs(b - moment.now))[0]
      : instants.find((instant) => instant > moment.now - JUST_PASSED);
  return at === undefined ? null : { at, slackMs: parts.second ? 0 : MINUTE, words: match[0].replace(/[. ]+$/, '') };
}

function clockOf({ word, hour, minute, second, half }: Parts): { hour: number; minute: number; second: number } | null {
  if (word) return { hour: /noon/i.test(word) ? 12 : 0, minute: 0, second: 0 };
  const hours = Number(hour);
  if (half ? hours < 1 || hours > 12 : minute === undefined) return null;
  return {
    hour: half ? (hours % 12) + (/^p/i.test(half) ? 12 : 0) : hours,
    minute: Number(minute ?? 0),
    second: Number(second ?? 0),
  };
}

function zoneOf({ zone, offset, utc, region }: Parts, moment: Moment): string {
  // A space inside a zone's name is where the terminal wrapped it.
  const named = zone?.replaceAll(' ', '');
  const abbreviation = region ?? zone ?? '';
  const known = Object.entries(REGIONS).find(([names]) => new RegExp(`^(?:${names})$`, 'i').test(abbreviation));
  if (known) return known[1];
  if (named && IANAZone.isValidZone(named)) return named;
  if (offset) return `UTC${offset.replace(/(\d\d):?(\d\d)$/, '$1:$2')}`;
  return utc ? 'UTC' : moment.zone;
}

function candidateDays(parts: Parts, today: DateTime, conventions: ClockConventions): Day[] {
  if (parts.isoYear) return [{ year: Number(parts.isoYear), month: Number(parts.isoMonth), day: Number(parts.isoDay) }];
  const monthName = parts.month ?? parts.monthLast;
  if (monthName) {
    const month = MONTHS.indexOf(monthName.slice(0, 3).toLowerCase()) + 1;
    const years = parts.year ? [Number(parts.year)] : [today.year - 1, today.year, today.year + 1];
    return years.map((year) => ({ year, month, day: Number(parts.day ?? parts.dayFirst) }));
  }
  const daysAhead = (offsets: number[]): DateTime[] =>
    offsets.map((offset) =>
      DateTime.fromMillis(Date.UTC(today.year, today.month - 1, today.day) + offset * DAY, { zone: 'UTC' }),
    );
  if (parts.named) return daysAhead([parts.named.toLowerCase() === 'today' ? 0 : 1]);
  if (parts.weekday) {
    const weekday = WEEKDAYS.indexOf(parts.weekday.toLowerCase()) + 1;
    return daysAhead([-1, 0, 1, 2, 3, 4, 5, 6, 7]).filter((day) => day.weekday === weekday);
  }
  return daysAhead(conventions.bareTimeIsToday ? [0] : [-1, 0, 1, 2]);
}

/** In a repeated hour the later reading is used: late costs an hour, early costs a refused turn and then the hour. */
function instantOn({ year, month, day }: Day, clock: object, zone: string): number[] {
  const time = DateTime.fromObject({ year, month, day, ...clock }, { zone });
  return time.isValid ? [Math.max(...time.getPossibleOffsets().map((reading) => reading.toMillis()))] : [];
}
