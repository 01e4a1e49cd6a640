import { expect, it } from 'vitest';
import { allowList, botSettings } from './settings';

it.each(['1,-2', ' 1 , -2, ', '1;-2', '1 -2', '1,1,-2'])('reads the ids in "%s"', (ACCA_TELEGRAM_ALLOW) => {
  expect(allowList({ ACCA_TELEGRAM_ALLOW })).toEqual({ ids: [1, -2], fault: null });
});

it.each(['@someone', '*', '0', '1e3', '0x10', '1.5'])('allows nobody by "%s", and says so', (entry) => {
  const { ids, fault } = allowList({ ACCA_TELEGRAM_ALLOW: `7,${entry}` });
  expect(ids).toEqual([7]);
  expect(fault?.problem).toMatch(/numeric ids/);
});

it('is off without a token, and takes a root with a closing slash', () => {
  expect(botSettings({ ACCA_TELEGRAM_ALLOW: '7', ACCA_TELEGRAM_TOKEN: '' })).toBeNull();
  const variables = { ACCA_TELEGRAM_TOKEN: '1:a', ACCA_TELEGRAM_API_ROOT: 'http://127.0.0.1:8081/' };
  expect(botSettings(variables)?.apiRoot).toBe('http://127.0.0.1:8081');
});
