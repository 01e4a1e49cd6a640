import { HOUR, MINUTE, SECOND } from '@acca/protocol/time';
import { expect, it } from 'vitest';
import { openCode } from './adapter';
import { factsOfError, factsOfRetry } from './errors';

const NOW = Date.UTC(2027, 5, 1);
const LIMIT = 'The usage limit has been reached';

it.each([
  [LIMIT, 1, MINUTE, true],
  [LIMIT, 5, 39 * SECOND, false],
  ['Slow down', 1, 2 * HOUR, true],
  ['Slow down', 1, 2 * MINUTE, false],
])('"%s" at attempt %i, with a pause of %i ms, is a limit: %s', (message, attempt, pause, isLimit) => {
  const facts = factsOfRetry(openCode.detectLimit, { message, attempt, next: NOW + pause }, NOW);
  expect(facts?.resetAt).toBe(isLimit ? NOW + pause : undefined);
});

it.each([
  [
    { message: LIMIT, statusCode: 429, responseBody: '{"error":{"resets_in_seconds":60}}' },
    'usage_limit',
    NOW + MINUTE,
  ],
  [{ message: LIMIT, statusCode: 429, responseBody: 'not JSON' }, 'usage_limit', null],
  [
    { message: 'Slow down', statusCode: 429, responseHeaders: { 'retry-after': 'Tue, 01 Jun 2027 03:00:00 GMT' } },
    'usage_limit',
    NOW + 3 * HOUR,
  ],
  [
    { message: 'Slow down', statusCode: 429, isRetryable: true, responseHeaders: { 'retry-after': '20' } },
    'transient',
    null,
  ],
  [
    { message: 'You exceeded your current quota', statusCode: 429, responseHeaders: { 'retry-after': '9000' } },
    'spend_limit',
    null,
  ],
  [{ message: 'No', statusCode: 401 }, 'auth', null],
  [{ message: 'No', statusCode: 400 }, 'not_a_limit', null],
])('giving up on %j is read as %s', (data, kind, resetAt) => {
  expect(factsOfError(openCode.detectLimit, { name: 'APIError', data }, NOW)).toMatchObject({ kind, resetAt });
});
