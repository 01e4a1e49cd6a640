import type { ConfirmationStep } from '@acca/protocol/events/remote';
import { setup, transition } from 'xstate';

export interface ConfirmContext {
  expiresAt: number;
}

export type ConfirmEvent =
  /** `isIntact`: the session and the text are those that the token was issued for. */
  | { type: 'confirm'; at: number; isIntact: boolean }
  | { type: 'decline' }
  | { type: 'time.passed'; at: number }
  | { type: 'message.delivered' }
  | { type: 'message.dropped' };

/** The gate between text sent from afar and an agent. Only `confirmed` queues it, and nothing leads there twice. */
export const confirmMachine = setup({
  types: { context: {} as ConfirmContext, events: {} as ConfirmEvent },
  guards: {
    isLate: ({ context, event }) => 'at' in event && event.at >= context.expiresAt,
    isIntact: ({ event }) => event.type === 'confirm' && event.isIntact,
  },
}).createMachine({
  id: 'confirm',
  context: { expiresAt: 0 },
  initial: 'requested',
  states: {
    requested: {
      on: {
        confirm: [
          { guard: 'isLate', target: 'expired' },
          { guard: 'isIntact', target: 'confirmed' },
          { target: 'declined' },
        ],
        decline: 'declined',
        'time.passed': { guard: 'isLate', target: 'expired' },
      },
    },
    confirmed: { on: { 'message.delivered': 'delivered', 'message.dropped': 'dropped' } },
    delivered: { type: 'final' },
    dropped: { type: 'final' },
    declined: { type: 'final' },
    expired: { type: 'final' },
  },
});

/** Where the event leads, or null if the chart has no use for it here. */
export function stepConfirmation(
  { state, expiresAt }: ConfirmContext & { state: ConfirmationStep },
  event: ConfirmEvent,
): ConfirmationStep | null {
  const snapshot = confirmMachine.resolveState({ value: state, context: { expiresAt } });
  return snapshot.can(event) ? transition(confirmMachine, snapshot, event)[0].value : null;
}
