import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import type { Observation, PromptState } from './adapter';
import { ScreenTurns } from './screen-turns';

const BUSY: PromptState = { kind: 'busy' };
const prompt = (draft = ''): PromptState => ({ kind: 'prompt', draft, armed: false, canStash: false });

function started(isResumed: boolean) {
  const seen: Observation[] = [];
  const reader = {
    readStop: ({ lines }: { lines: string[] }) => lines[0] || null,
    factsOf: () => ({ kind: 'usage_limit', source: 'screen', resetAt: Date.now() + 60_000 }) as const,
  };
  const turns = new ScreenTurns(reader, (observation) => seen.push(observation));
  turns.onStart({ isResumed });
  const show = (state: PromptState, stop = '') =>
    turns.onScreen({ lines: [stop], title: '', columns: 80, cursorRow: 0, typedText: () => '' }, state);
  const submit = (draft: string, stop = '') => {
    show(prompt(draft), stop);
    turns.onEnter();
  };
  const settled = () => {
    vi.advanceTimersByTime(5000);
    return seen.map(({ type }) => type);
  };
  return { seen, show, submit, settled };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

it('ends a turn whose agent draws its prompt once and falls silent', () => {
  const { show, submit, settled } = started(true);
  submit('go');
  show(prompt());
  expect(settled()).toEqual(['prompt', 'finished']);
});

it('finds the stop of a first prompt that was an argument', () => {
  const { show, settled } = started(false);
  show(prompt(), 'Limit for 1m');
  expect(settled()).toEqual(['prompt', 'failure']);
});

it("takes a resumed conversation's message for history, also after an Enter", () => {
  const { show, submit, settled } = started(true);
  submit('', 'Limit for 1m');
  show(prompt(), 'Limit\nfor 1m');
  expect(settled()).toEqual([]);
  submit('go', 'Limit for 1m');
  show(prompt('go'), 'Limit for 1m');
  show(prompt());
  expect(settled()).toEqual(['prompt', 'finished']);
});

it('keeps the first time of a message that comes again word for word', () => {
  const { seen, show, submit, settled } = started(false);
  show(prompt(), 'Limit for 1m');
  settled();
  submit('go');
  show(prompt(), 'Limit for 1m');
  expect(settled()).toEqual(['prompt', 'failure', 'prompt', 'failure']);
  expect(seen[3]).toEqual(seen[1]);
});

it('takes a command for a turn only if it works and then stops', () => {
  const { show, submit, settled } = started(true);
  submit('/usage');
  show(BUSY);
  show(prompt());
  submit('/resume');
  show(prompt(), 'An old limit');
  expect(settled()).toEqual([]);
  submit('/review');
  show(BUSY);
  show(prompt(), 'A new limit');
  expect(settled()).toEqual(['prompt', 'failure']);
});
