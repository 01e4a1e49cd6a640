import { expect, it } from 'vitest';
import { formatChange } from './trace';

it('shows the milliseconds of two times only where they would read alike', () => {
  const from = '2030-01-01T10:00:04.120Z';
  const shown = (to: string): string => formatChange({ field: 'dueAt', from, to }, Date.parse(from)).join(' ');
  expect(shown('2030-01-01T10:00:04.870Z')).toMatch(/:04\.120 .*:04\.870$/);
  expect(shown('2030-01-01T10:00:05.870Z')).toMatch(/:04 .*:05$/);
});
