import { expect, test } from 'vitest';
import { isUnattended } from './unattended';

test.each([
  ['WAITING', false, true],
  ['WAITING', true, false],
  ['FAILED', false, false],
  ['EXITED', false, false],
] as const)('a %s session, with the daemon running: %s, is unattended: %s', (status, running, expected) => {
  expect(isUnattended({ daemon: { running }, sessions: [{ status }] })).toBe(expected);
});
