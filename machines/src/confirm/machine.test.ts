import type { ConfirmationStep } from '@acca/protocol/events/remote';
import { expect, it } from 'vitest';
import { type ConfirmEvent, confirmMachine, stepConfirmation } from './machine';

const EXPIRY = 1000;
const EVENTS: Record<string, ConfirmEvent> = {
  confirm: { type: 'confirm', at: EXPIRY - 1, isIntact: true },
  'confirm late': { type: 'confirm', at: EXPIRY, isIntact: true },
  'confirm altered': { type: 'confirm', at: 0, isIntact: false },
  decline: { type: 'decline' },
  'look early': { type: 'time.passed', at: EXPIRY - 1 },
  'look late': { type: 'time.passed', at: EXPIRY },
  delivered: { type: 'message.delivered' },
  dropped: { type: 'message.dropped' },
};

it('has these transitions and no others', () => {
  const transitions = (Object.keys(confirmMachine.states) as ConfirmationStep[]).flatMap((state) =>
    Object.entries(EVENTS).flatMap(([name, event]) => {
      const next = stepConfirmation({ state, expiresAt: EXPIRY }, event);
      return next ? [`${state}: ${name} → ${next}`] : [];
    }),
  );
  expect(transitions).toEqual([
    'requested: confirm → confirmed',
    'requested: confirm late → expired',
    'requested: confirm altered → declined',
    'requested: decline → declined',
    'requested: look late → expired',
    'confirmed: delivered → delivered',
    'confirmed: dropped → dropped',
  ]);
});
