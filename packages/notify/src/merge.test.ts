import type { StoredNotice } from '@acca/protocol/notices';
import { expect, it } from 'vitest';
import { firstRun, messageFor } from './merge';

function notice(subject: string, change: Partial<StoredNotice> = {}): StoredNotice {
  const base = { id: 1, at: 0, kind: 'limit', group: 'a', folder: 'shop', text: 'Stopped.', only: null } as const;
  return { ...base, actions: [], subject, ...change };
}

it.each([
  ['another account', { group: 'b' }],
  ['another kind', { kind: 'resumed' as const }],
  ['a later moment', { at: 60_000 }],
  ['too long a text', { text: 'é'.repeat(1800) }],
])('ends a message at %s', (_, change) => {
  const run = firstRun([notice('one'), notice('two'), notice('three', change), notice('four')]);
  expect(run.map(({ subject }) => subject)).toEqual(['one', 'two']);
});

it('names folders only where they may be seen, keeps names on one line, and dates a late notice', () => {
  const notices = [notice('api'), notice('web', { folder: 'a\r\nBcc: b\x1b' })];
  expect(messageFor(notices, true, 0).body).toBe('api (shop): Stopped.\nweb (a Bcc: b): Stopped.');
  expect(messageFor(notices, false, 0)).toMatchObject({
    title: 'Usage limit hit: api, web',
    body: 'api: Stopped.\nweb: Stopped.',
  });
  expect(messageFor(notices, false, 3_600_000).body).toMatch(/late: it dates from /);
});
