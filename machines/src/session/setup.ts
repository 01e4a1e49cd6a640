import { canKeepWait, type Reason, type SessionContext } from '@acca/protocol/session';
import type { DeliveryFault, HoldReason } from '@acca/protocol/signals';
import { DAY } from '@acca/protocol/time';
import { assign, setup } from 'xstate';
import {
  type EventOf,
  type initialContext,
  MAX_ATTEMPTS,
  NO_WAIT,
  type TimedEvent,
  withEstimate,
  withExit,
  withFailedAttempt,
  withNewDelivery,
  withoutSentMessage,
  withStop,
  withTransientRetry,
} from './context';

const MAX_BACKOFF = 8 * DAY;
const PASSING_HOLDS: HoldReason[] = ['starting', 'busy', 'typing'];
const PASSING_FAULTS: DeliveryFault[] = ['no_turn', 'agent_exited'];

type Step<Event> = { context: SessionContext; event: Event };

/** Narrows the event for a guard or action that the chart uses under one event type only. */
function on<Type extends TimedEvent['type'], Result>(
  _type: Type,
  use: (context: SessionContext, event: EventOf<Type>) => Result,
): (step: Step<TimedEvent>) => Result {
  return ({ context, event }) => use(context, event as EventOf<Type>);
}

function faultOf(event: TimedEvent): DeliveryFault {
  return event.type === 'delivery.failed' ? event.reason : 'agent_exited';
}

/** The guards and actions that the session's chart refers to by name. */
export const chart = setup({
  types: {
    context: {} as SessionContext,
    events: {} as TimedEvent,
    input: {} as Parameters<typeof initialContext>[0],
  },
  guards: {
    isLimit: on('stop.confirmed', (_, { stop }) => stop.cause === 'limit'),
    isTransient: on('stop.confirmed', (_, { stop }) => stop.cause === 'transient'),
    retriesUsedUp: ({ context }) => context.stop?.cause === 'transient' && context.refusals + 1 >= MAX_ATTEMPTS,
    outlastedBackoff: on(
      'reset.estimated',
      ({ stoppedSince }, event) =>
        event.resetSource !== 'exact' && event.at - (stoppedSince ?? event.at) >= MAX_BACKOFF,
    ),
    isResumeDeadline: on('deadline.reached', (_, { kind }) => kind === 'resume'),
    isReapDeadline: on('deadline.reached', (_, { kind }) => kind === 'reap'),
    isLaunchDeadline: on('deadline.reached', (_, { kind }) => kind === 'launch'),
    stillLimited: on('probe.finished', (_, { limitedUntil, at }) => limitedUntil !== null && limitedUntil > at),
    // Once the owner has said yes, a failed attempt is retried without asking again.
    asksFirst: ({ context }) => context.ask && context.failedAttempts === 0,
    isOurDelivery: ({ context, event }) => 'deliveryId' in event && event.deliveryId === context.delivery?.id,
    isOurSentDelivery: on(
      'delivery.taken',
      ({ delivery }, { deliveryId }) => delivery?.id === deliveryId && delivery.sent,
    ),
    holdPasses: on('delivery.held', (_, { reason }) => PASSING_HOLDS.includes(reason)),
    faultPasses: ({ event }) => PASSING_FAULTS.includes(faultOf(event)),
    isLastAttempt: ({ context }) => context.failedAttempts + 1 >= MAX_ATTEMPTS,
    wasQuit: on('process.exited', (_, { cause }) => cause === 'quit'),
    wasReplaced: on('conversation.identified', (_, { replaced }) => replaced),
    wasSent: ({ context }) => context.delivery?.sent === true,
    isMessage: ({ context }) => typeof context.delivery?.messageId === 'string',
    isAlive: ({ context }) => context.procState === 'alive',
    hasMessages: ({ context }) => context.messages.length > 0,
    hasMessageToSend: ({ context }) => context.messages.length > 0 && context.delivery === null,
    isHeadless: ({ context }) => context.headless,
    canKeepWait: ({ context }) => canKeepWait(context),
    awaitsCredentials: ({ context }) => context.reason === 'credentials_needed',
  },
  actions: {
    noteStart: assign(({ event }) => ({ procState: 'alive' as const, exitCode: null, quietSince: event.at })),
    noteExit: assign(on('process.exited', (_, event) => withExit(event))),
    noteActivity: assign(on('activity.changed', (_, { activity, at }) => ({ activity, quietSince: at }))),
    noteTerminal: assign(on('terminal.changed', (_, { terminal, at }) => ({ terminal, quietSince: at }))),
    // A host that was lost took its terminal along, and could not say so.
    noteHostGone: assign(({ context: { terminal } }) => ({ terminal: terminal === 'attached' ? 'closed' : terminal })),
    noteSuspect: assign(on('turn.failed', (_, { failure, at }) => ({ suspect: { ...failure, at } }))),
    noteSubagent: assign({ failedSubagents: true }),
    noteHold: assign(on('delivery.held', (_, { reason }) => ({ reason }))),
    noteSent: assign(({ context: { delivery } }) => ({
      delivery: delivery && { ...delivery, sent: true },
      reason: null,
    })),
    noteFault: assign(({ event }) => ({ reason: faultOf(event), delivery: null })),
    noteFailedAttempt: assign(({ context, event }) => withFailedAttempt(context, faultOf(event), event.at)),
    noteResume: assign(({ context }) => ({
      ...NO_WAIT,
      ...withoutSentMessage(context),
      disarmStopId: null,
      resumedBy: context.delivery?.sent ? ('acca' as const) : ('other' as const),
    })),
    dismissSuspect: assign({ suspect: null }),
    recordStop: assign(on('stop.confirmed', (context, { stop }) => withStop(context, stop))),
    planRetry: assign(({ context, event }) => withTransientRetry(context, event.at)),
    planResume: assign(on('reset.estimated', withEstimate)),
    deferResume: assign(
      on('probe.finished', (_, { limitedUntil, resetSource }) => ({
        resetAt: limitedUntil,
        dueAt: limitedUntil,
        resetSource,
      })),
    ),
    beginDelivery: assign(({ context, event }) => withNewDelivery(context, event.type === 'resume.requested')),
    replaceDeliveryText: assign(({ context }) =>
      context.delivery?.messageId === null ? withNewDelivery(context, context.delivery.forced) : {},
    ),
    queueMessage: assign(
      on('message.queued', ({ messages }, { messageId }) => ({ messages: [...messages, messageId] })),
    ),
    finishMessage: assign(({ context }) => withoutSentMessage(context)),
    dropMessages: assign({ messages: [], delivery: null }),
    // Whoever quit is being asked whether to keep the wait, and with it their text.
    dropMessagesUnlessQuit: assign(({ context }) => ({
      delivery: null,
      messages: canKeepWait(context) ? context.messages : [],
    })),
    dropWait: assign(NO_WAIT),
    dropTimes: assign({ resetAt: null, resetSource: null, dueAt: null, delivery: null }),
    disarm: assign(({ context }) => ({ disarmStopId: context.stop?.id ?? context.disarmStopId })),
    forgetAttempts: assign({ failedAttempts: 0 }),
    forgetTurn: assign({ failedSubagents: false, resumedBy: null }),
    restartClock: assign(({ event }) => ({ quietSince: event.at })),
    giveReason: assign((_, reason: Reason | null) => ({ reason })),
  },
});
