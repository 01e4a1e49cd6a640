import { DAY, HOUR, MINUTE, SECOND } from '@acca/protocol/time';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { ClockConventions } from './clock-time';
import { parseReset } from './parse';

function read(text: string, now: string, zone = 'UTC', conventions?: ClockConventions): string | null {
  const reset = parseReset(text, { now: Date.parse(`${now}Z`), zone }, conventions);
  return reset && new Date(reset.at).toISOString().slice(0, 19).replace(/:00$/, '');
}

describe('a clock time', () => {
  it.each([
    ['resets 12am', '2027-06-01T20:00', 'UTC', '2027-06-02T00:00'],
    ['resets 12pm', '2027-06-01T09:00', 'UTC', '2027-06-01T12:00'],
    ['resets at 17:05:30', '2027-06-01T09:00', 'UTC', '2027-06-01T17:05:30'],
    ['resets tomorrow at 9 AM', '2027-06-01T05:00', 'UTC', '2027-06-02T09:00'],
    ['resets 3 Feb at 9am', '2027-01-30T05:00', 'UTC', '2027-02-03T09:00'],
    ['resets Feb 29 at 1am', '2028-02-25T05:00', 'UTC', '2028-02-29T01:00'],
    ['resets 2027-06-02T04:00:00Z', '2027-06-01T05:00', 'Asia/Tokyo', '2027-06-02T04:00'],
    ['available again at 2027-06-02T04:00:00.250+05:30', '2027-06-01T05:00', 'UTC', '2027-06-01T22:30'],
    ['resets 4 p.m. GMT-3', '2027-06-01T05:00', 'Asia/Tokyo', '2027-06-01T19:00'],
    ['retry after 120 seconds', '2027-06-01T05:00', 'UTC', '2027-06-01T05:02'],
    ['retrying in ~1 week', '2027-06-01T05:00', 'UTC', '2027-06-08T05:00'],
    ['resets at 5pm PST', '2027-01-04T05:00', 'UTC', '2027-01-05T01:00'],
    ['resets at 5pm (ET)', '2027-06-01T05:00', 'UTC', '2027-06-01T21:00'],
    ['try again at 2 June 2027 14:00 CEST', '2027-06-01T05:00', 'UTC', '2027-06-02T12:00'],
    ['resets at midnight Pacific Time', '2027-06-01T05:00', 'UTC', '2027-06-01T07:00'],
    ['resets at noon, etc.', '2027-06-01T05:00', 'UTC', '2027-06-01T12:00'],
    ['resets 4pm IST', '2027-06-01T05:00', 'Asia/Kolkata', '2027-06-01T10:30'],
    ['try again in an hour', '2027-06-01T05:00', 'UTC', '2027-06-01T06:00'],
    ['please wait 20 minutes', '2027-06-01T05:00', 'UTC', '2027-06-01T05:20'],
    ['blocked until 23:30', '2027-06-01T05:00', 'UTC', '2027-06-01T23:30'],
    ['resets 4pm (Asia/Tokyo)', '2027-06-01T05:00', 'America/Lima', '2027-06-01T07:00'],
    ['resets 4pm (Nowhere/Known)', '2027-06-01T05:00', 'America/Lima', '2027-06-01T21:00'],
    ['resets 4pm\nResets Jul 18 at 4am', '2027-06-01T05:00', 'UTC', '2027-06-01T16:00'],
  ])('%j, seen at %s in %s, is %s', (text, now, zone, expected) => {
    expect(read(text, now, zone)).toBe(expected);
  });

  it('stays in the past when it has just passed, also across midnight and New Year', () => {
    expect(read('resets 10am', '2027-06-01T10:04')).toBe('2027-06-01T10:00');
    expect(read('resets 11:58pm', '2028-01-01T00:02')).toBe('2027-12-31T23:58');
    expect(read('resets Dec 31 at 11:58pm', '2028-01-01T00:02')).toBe('2027-12-31T23:58');
  });

  it("is the next day's or week's when it is long past, unless the agent would then print a date", () => {
    expect(read('resets 10am', '2027-06-01T15:00')).toBe('2027-06-02T10:00');
    expect(read('resets Tue 10am', '2027-06-01T15:00')).toBe('2027-06-08T10:00');
    expect(read('try again at 10:00 AM', '2027-06-01T15:00', 'UTC', { bareTimeIsToday: true })).toBe(
      '2027-06-01T10:00',
    );
  });

  it('is the later of two in a repeated hour, and after the gap in a skipped one', () => {
    expect(read('resets 1:30am', '2027-11-07T03:00', 'America/New_York')).toBe('2027-11-07T06:30');
    expect(read('resets 2:30am', '2027-03-14T04:00', 'America/New_York')).toBe('2027-03-14T07:30');
  });

  it('has a minute of slack if it drops the seconds', () => {
    const slacks = ['resets 4:10pm', 'resets 4:10:05pm', 'resets in 5m', 'resets in 5m3s', 'resets in 2 days'].map(
      (text) => parseReset(text, { now: 0, zone: 'UTC' })?.slackMs,
    );
    expect(slacks).toEqual([MINUTE, 0, MINUTE, SECOND, MINUTE]);
  });

  it.each([
    'resets 13pm',
    'resets 0am',
    'resets 25:00',
    'resets 4:75pm',
    'resets Feb 30 at 4pm',
    'resets 5',
    'resets soon',
    'try again later',
    'resets in 3 months',
    'at 4pm',
    '',
  ])('%j names no time', (text) => expect(read(text, '2027-02-01T00:00')).toBeNull());
});

const ZONES =
  `UTC America/New_York America/St_Johns America/Santiago America/Havana Europe/London Europe/Berlin Africa/Cairo
  Asia/Kathmandu Australia/Lord_Howe Pacific/Chatham Pacific/Kiritimati Pacific/Pago_Pago`.split(/\s+/);

type Wall = Record<'year' | 'month' | 'day' | 'weekday' | 'hour' | 'minute' | 'dayPeriod', string>;

// Times are printed with Intl, so that the parser's library does not check itself.
const FORMATS = new Map(
  ZONES.map((timeZone) => [
    timeZone,
    new Intl.DateTimeFormat('en-US', {
      timeZone,
      year: 'numeric',
      month: 'short',
      day: 'numeric',
      weekday: 'short',
      hour: 'numeric',
      minute: '2-digit',
    }),
  ]),
);

function wallOf(at: number, zone: string): Wall {
  return Object.fromEntries(
    FORMATS.get(zone)
      ?.formatToParts(at)
      .map(({ type, value }) => [type, value]) ?? [],
  ) as Wall;
}

function clockOf({ hour, minute, dayPeriod }: Wall): string {
  return `${hour}${minute === '00' ? '' : `:${minute}`}${dayPeriod.toLowerCase()}`;
}

/** The last instant at which the zone's clocks read the same. */
function laterReading(at: number, zone: string): number {
  const readsSame = (other: number): boolean => FORMATS.get(zone)?.format(other) === FORMATS.get(zone)?.format(at);
  return [at + HOUR, at + HOUR / 2].find(readsSame) ?? at;
}

/** New Year, and the hours at which the zone's clocks change. */
function turningPointsOf(zone: string): number[] {
  const minutesAt = (at: number): string => `${wallOf(at, zone).hour}:${wallOf(at, zone).minute}`;
  const days = Array.from({ length: 730 }, (_, day) => Date.UTC(2027, 0, 1 + day));
  return [
    Date.UTC(2028, 0),
    Date.UTC(2028, 1, 29),
    ...days.filter((day) => minutesAt(day) !== minutesAt(day + DAY)).map((day) => day + 12 * HOUR),
  ];
}

const zonedInstant = fc.oneof(
  ...ZONES.map((zone) => {
    const nearTurn = fc.tuple(fc.constantFrom(...turningPointsOf(zone)), fc.integer({ min: -15 * 60, max: 15 * 60 }));
    const anyTime = fc.tuple(fc.constant(Date.UTC(2027, 0)), fc.integer({ min: 0, max: 730 * 24 * 60 }));
    return fc.oneof(nearTurn, nearTurn, anyTime).map(([base, minutes]) => ({ zone, at: base + minutes * MINUTE }));
  }),
);

interface Form {
  name: string;
  /** How far ahead a time can be and still be told in this form. */
  reach: number;
  print(wall: Wall): string;
}

const FORMS: Form[] = [
  { name: '4:10pm', reach: 20 * HOUR, print: (wall) => clockOf(wall) },
  { name: 'Mon 4:10pm', reach: 6 * DAY, print: (wall) => `${wall.weekday} ${clockOf(wall)}` },
  { name: 'Jan 5 at 4:10pm', reach: 60 * DAY, print: (wall) => `${wall.month} ${wall.day} at ${clockOf(wall)}` },
  { name: 'Jan 5, 4:10pm', reach: 60 * DAY, print: (wall) => `${wall.month} ${wall.day}, ${clockOf(wall)}` },
  {
    name: 'Jan 5th, 2027 4:10 PM',
    reach: 400 * DAY,
    print: (wall) => `${wall.month} ${wall.day}th, ${wall.year} ${wall.hour}:${wall.minute} ${wall.dayPeriod}`,
  },
];

const RUNS = { seed: 2027, numRuns: 600 };

describe('a random instant is read back', () => {
  it.each(FORMS)('from the form $name, with its zone named or that of the machine', ({ reach, print }) => {
    const machineZone = fc.option(fc.constantFrom(...ZONES), { freq: 2 });
    fc.assert(
      fc.property(
        zonedInstant,
        fc.integer({ min: -5 * MINUTE, max: reach }),
        machineZone,
        ({ zone, at }, ahead, elsewhere) => {
          const text = `resets ${print(wallOf(at, zone))}${elsewhere ? ` (${zone})` : ''}`;
          expect(parseReset(text, { now: at - ahead, zone: elsewhere ?? zone })?.at, text).toBe(laterReading(at, zone));
        },
      ),
      RUNS,
    );
  });

  it('from a date in UTC and from an epoch, in any zone', () => {
    fc.assert(
      fc.property(zonedInstant, ({ zone, at }) => {
        const [day, time = ''] = new Date(at).toISOString().split('T');
        const texts = [
          `resets ${day} ${time.slice(0, 5)} UTC`,
          `regain access on ${day} at ${time.slice(0, 5)} UTC.`,
          `limit reached|${at / SECOND}`,
        ];
        expect(texts.map((text) => parseReset(text, { now: at - DAY, zone })?.at)).toEqual([at, at, at]);
      }),
      RUNS,
    );
  });

  it('from a span, whatever the clocks do in between', () => {
    fc.assert(
      fc.property(zonedInstant, fc.integer({ min: 0, max: 8 * 24 * 60 }), ({ zone, at }, total) => {
        const [days, hours, minutes] = [Math.floor(total / 1440), Math.floor(total / 60) % 24, total % 60];
        const spans = [
          `${days * 24 + hours}h${minutes}m0s`,
          `${days} days ${hours} hours ${minutes} minutes`,
          `${days}d, ${hours} hr and ${minutes}min`,
        ];
        const now = at - total * MINUTE;
        expect(spans.map((span) => parseReset(`Resets in ${span}.`, { now, zone })?.at)).toEqual([at, at, at]);
      }),
      RUNS,
    );
  });
});
