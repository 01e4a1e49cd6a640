import { expect } from 'vitest';
import { ClaudeSandbox } from './claude';
import { forThisTest } from './per-test';
import { CONTINUE } from './simulated';
import { until } from './until';

/** Longer than a resume takes, so that one that was wrongly sent has arrived by then. */
const RESUME_TIME_MS = 3000;

export function realClaude(settings = {}): Promise<ClaudeSandbox> {
  return forThisTest(new ClaudeSandbox()).prepare(settings);
}

export async function expectOneContinue(box: ClaudeSandbox) {
  await box.reaches('RESUMED');
  await box.ok(['stop']);
  const [first] = box.provider.turns;
  expect(box.provider.served).toMatchObject([
    { conversationId: first?.conversationId, prompt: expect.stringMatching(CONTINUE) },
  ]);
  expect(box.provider.served[0]?.at).toBeGreaterThanOrEqual(box.provider.reset);
  expect(box.provider.served[0]?.body).toContain('the task');
  expect(box.eventsOf('delivery.sent')).toHaveLength(1);
}

/** That something does not happen can only be seen once its time has passed. */
export async function expectNothingSent(box: ClaudeSandbox) {
  await until('the reset to pass', () => Date.now() > box.provider.reset + RESUME_TIME_MS);
  expect(box.provider.turns.filter(({ prompt }) => CONTINUE.test(prompt))).toEqual([]);
  expect(box.eventsOf('delivery.sent')).toEqual([]);
}
