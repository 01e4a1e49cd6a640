import { HAND_STATUSES, type HandStatus, type Outcome } from '@acca/protocol/work';
import { and, assign, setup } from 'xstate';

export type CardEvent =
  | { type: 'dispatch' }
  | { type: 'start' }
  /** An attempt has ended. */
  | { type: 'finish'; outcome: Outcome }
  /** Someone who works on the card by hand has reported. */
  | { type: 'report'; outcome: 'succeeded' | 'reported_blocked' }
  | { type: 'set'; status: HandStatus }
  | { type: 'merge' };

export interface CardContext {
  outcome: Outcome | null;
}

function outcomeOf(event: CardEvent): Outcome | null {
  return 'outcome' in event ? event.outcome : null;
}

const chart = setup({
  types: { context: {} as CardContext, events: {} as CardEvent },
  guards: {
    succeeded: ({ event }) => outcomeOf(event) === 'succeeded',
    neverStarted: ({ event }) => outcomeOf(event) === 'voided' || outcomeOf(event) === 'withdrawn',
    isSetTo: ({ event }, status: HandStatus) => event.type === 'set' && event.status === status,
    setByWorker: ({ context }) => context.outcome !== null,
  },
  actions: { noteOutcome: assign(({ event }) => ({ outcome: outcomeOf(event) })) },
});

const to = (target: string) => ({ target, actions: 'noteOutcome' }) as const;

const judged = [{ ...to('ready-for-review'), guard: 'succeeded' }, to('blocked')] as const;
const atRest = { dispatch: to('dispatched'), merge: to('merged') };

/**
 * The life of a card. A worker's outcome counts only in `dispatched` and `active`, so a status that a person set in the
 * meantime is kept.
 */
export const cardMachine = chart.createMachine({
  id: 'card',
  context: { outcome: null },
  initial: 'queued',
  on: {
    set: HAND_STATUSES.map((status) => ({ ...to(`.${status}`), guard: { type: 'isSetTo', params: status } }) as const),
  },
  states: {
    queued: { on: { ...atRest, report: judged } },
    dispatched: { on: { start: to('active'), finish: [{ ...to('queued'), guard: 'neverStarted' }, to('blocked')] } },
    active: { on: { ...atRest, finish: judged, report: judged } },
    'ready-for-review': { on: atRest },
    blocked: { on: { ...atRest, report: { ...to('ready-for-review'), guard: and(['setByWorker', 'succeeded']) } } },
    completed: { on: { merge: to('merged') } },
    rejected: {},
    superseded: {},
    // An empty transition keeps the event from reaching the root.
    merged: { on: { set: {} } },
  },
});
