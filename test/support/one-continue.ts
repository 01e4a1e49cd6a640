import { expect } from 'vitest';
import { type OpenAISandbox, START_PATIENCE_MS } from './openai-sandbox';

/** Waits for the resume, and checks that the provider got the continue text once, in the conversation, after the reset. */
export async function expectOneContinue(box: OpenAISandbox): Promise<void> {
  await box.sessionWhere(
    () => box.provider.served.length > 0 && box.eventsOf('turn.accepted').length > 0,
    undefined,
    START_PATIENCE_MS,
  );
  await box.acca(['stop']);
  const { turns, served, reset } = box.provider;
  expect(served).toMatchObject([
    {
      conversationId: turns[0]?.conversationId,
      model: turns[0]?.model,
      prompt: expect.stringMatching(/^Continue the task/),
    },
  ]);
  expect(served[0]?.at).toBeGreaterThanOrEqual(reset);
  expect(served[0]?.body).toContain('the first task');
  expect(box.eventsOf('delivery.sent')).toHaveLength(1 + box.eventsOf('message.queued').length);
}
