import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { BUILT_IN, UNLISTED } from '../built-in';
import { WRAPPINGS } from './wrappings';

interface Sample {
  text: string;
  kind: string;
  now?: string;
  zone?: string;
  reset?: string;
}

const WIDEST = 160;

/** Words are cut only from this width on. In fewer columns, a cut cannot be told from a space. */
const NARROWEST_CUT = 12;

function* wrappingsOf(text: string): Generator<string> {
  for (const [name, wrap] of Object.entries(WRAPPINGS)) {
    for (let width = name === 'at words' ? 1 : NARROWEST_CUT; width <= WIDEST; width++) {
      const rows = text.split('\n').flatMap((line) => wrap(line, width));
      yield rows.join('\n');
      if (name !== 'at the edge') yield rows.map((row) => `     ${row}`).join('\r\n');
    }
  }
}

describe.each([...BUILT_IN].filter(([name]) => !UNLISTED.includes(name)))("%s's messages", (name, builtIn) => {
  const lines = readFileSync(new URL(`../../../../fixtures/messages/${name}.jsonl`, import.meta.url), 'utf8')
    .trim()
    .split('\n');

  it.each(lines.map((line): Sample => JSON.parse(line)))(
    '$kind, at any width: $text',
    async ({ text, kind, now, zone, reset }) => {
      const { detectLimit } = await builtIn.adapter();
      const moment = { now: Date.parse(now ?? '2027-01-01T00:00:00Z'), zone: zone ?? 'UTC' };
      for (const wrapped of new Set([text, ...wrappingsOf(text)])) {
        const reading = detectLimit(wrapped, moment);
        expect([reading.kind, reading.reset?.at], wrapped).toEqual([kind, reset && Date.parse(reset)]);
      }
    },
  );
});
