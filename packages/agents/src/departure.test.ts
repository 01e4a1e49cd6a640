import { expect, it } from 'vitest';
import type { Screen } from './adapter';
import { Departure, type Ending } from './departure';

const STOP: Ending = { kind: 'stop', lastPrompt: 'fix the first bug' };

/** Whether these screens and Enters, after a stop, cancel the wait. */
function leaves(...steps: ((Ending & { draft?: string }) | 'enter')[]): boolean {
  let ending = STOP;
  const seen: string[] = [];
  const departure = new Departure(
    false,
    () => ending,
    ({ type }) => seen.push(type),
  );
  departure.report({ type: 'failure', facts: { kind: 'usage_limit', source: 'screen' } });
  for (const step of steps) {
    if (step === 'enter') departure.onEnter();
    else {
      ending = step;
      departure.onScreen({} as Screen, { kind: 'prompt', draft: step.draft ?? '', armed: false, canStash: false });
    }
  }
  return seen.includes('interrupted');
}

it('notices a new conversation, and another one that ends well or in the same limit', () => {
  expect(leaves(STOP, { kind: 'empty' })).toBe(true);
  expect(leaves('enter', { kind: 'empty' })).toBe(true);
  expect(leaves(STOP, 'enter', { kind: 'other' })).toBe(true);
  expect(leaves(STOP, 'enter', { kind: 'stop', lastPrompt: 'write the docs' })).toBe(true);
  expect(leaves(STOP, 'enter', { kind: 'unknown', lastPrompt: 'write the docs' })).toBe(true);
});

it('keeps the wait while the screen catches up, is scrolled back, or shows the output of a command', () => {
  expect(leaves({ kind: 'empty' }, { kind: 'stop', lastPrompt: 'an earlier one' }, STOP, 'enter', STOP)).toBe(false);
  expect(leaves(STOP, { kind: 'other', lastPrompt: 'an earlier one' })).toBe(false);
  expect(leaves(STOP, 'enter', { kind: 'unknown' }, { ...STOP, kind: 'unknown' })).toBe(false);
});

it.each(['/model', 'see @src'])('keeps the wait under the completions for %j', (draft) => {
  expect(leaves(STOP, 'enter', { kind: 'other', lastPrompt: 'a completion', draft }, STOP)).toBe(false);
  expect(leaves(STOP, { kind: 'empty', draft }, STOP)).toBe(false);
});
