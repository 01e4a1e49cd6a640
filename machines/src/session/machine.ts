import type { Reason, SessionContext } from '@acca/protocol/session';
import type { DeliveryFault, HoldReason } from '@acca/protocol/signals';
import { DAY } from '@acca/protocol/time';
import { and, assign, not, setup } from 'xstate';
import {
  type EventOf,
  initialContext,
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

const chart = setup({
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
    holdPasses: on('delivery.held', (_, { reason }) => PASSING_HOLDS.includes(reason)),
    faultPasses: ({ event }) => PASSING_FAULTS.includes(faultOf(event)),
    isLastAttempt: ({ context }) => context.failedAttempts + 1 >= MAX_ATTEMPTS,
    wasQuit: on('process.exited', (_, { cause }) => cause === 'quit'),
    wasReplaced: on('conversation.identified', (_, { replaced }) => replaced),
    wasSent: ({ context }) => context.delivery?.sent === true,
    isAlive: ({ context }) => context.procState === 'alive',
    hasMessages: ({ context }) => context.messages.length > 0,
    hasMessageToSend: ({ context }) => context.messages.length > 0 && context.delivery === null,
    isHeadless: ({ context }) => context.headless,
    canKeepWait: ({ context }) => context.reason === 'quit' && context.stop?.cause === 'limit',
    awaitsCredentials: ({ context }) => context.reason === 'credentials_needed',
  },
  actions: {
    noteStart: assign(({ event }) => ({ procState: 'alive' as const, exitCode: null, quietSince: event.at })),
    noteExit: assign(on('process.exited', (_, event) => withExit(event))),
    noteActivity: assign(on('activity.changed', (_, { activity, at }) => ({ activity, quietSince: at }))),
    noteTerminal: assign(on('terminal.changed', (_, { terminal, at }) => ({ terminal, quietSince: at }))),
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
    dropWait: assign(NO_WAIT),
    dropTimes: assign({ resetAt: null, resetSource: null, dueAt: null, delivery: null }),
    disarm: assign(({ context }) => ({ disarmStopId: context.stop?.id ?? context.disarmStopId })),
    forgetAttempts: assign({ failedAttempts: 0 }),
    forgetTurn: assign({ failedSubagents: false, resumedBy: null }),
    restartClock: assign(({ event }) => ({ quietSince: event.at })),
    giveReason: assign((_, reason: Reason | null) => ({ reason })),
  },
});

const because = (reason: Reason | null) => ({ type: 'giveReason', params: reason }) as const;

/** An attempt that started no turn is tried again, up to the last one. */
const attemptFailed = [
  { guard: 'isLastAttempt', target: '#failed', actions: ['noteFailedAttempt', because('attempts_exhausted')] },
  { target: '#waiting', actions: ['noteFailedAttempt'] },
] as const;

const deliveryFailed = [
  { guard: and(['isOurDelivery', not('faultPasses')]), target: '#blocked', actions: 'noteFault' },
  { ...attemptFailed[0], guard: and(['isOurDelivery', 'isLastAttempt']) },
  { ...attemptFailed[1], guard: 'isOurDelivery' },
] as const;

const quitDuringWait = {
  guard: 'wasQuit',
  target: '#exited',
  actions: ['noteExit', 'dropTimes', because('quit')],
} as const;

const unsent = {
  'delivery.held': [
    { guard: and(['isOurDelivery', 'holdPasses']), target: '#delivering', actions: 'noteHold' },
    { guard: 'isOurDelivery', target: '#held', actions: 'noteHold' },
  ],
  'delivery.sent': { guard: 'isOurDelivery', target: '#confirming', actions: 'noteSent' },
  'delivery.failed': deliveryFailed,
  'message.queued': { target: '#delivering', actions: ['queueMessage', 'replaceDeliveryText'] },
} as const;

const resumeNow = { target: '#delivering', actions: 'beginDelivery' } as const;

const stopConfirmed = [
  { guard: 'isLimit', target: '#limitHit', actions: 'recordStop' },
  { guard: 'isTransient', target: '#waiting', actions: ['recordStop', 'planRetry'] },
  { target: '#blocked', actions: 'recordStop' },
] as const;

/** The life of a session. Every decision to wait, continue, stand down or give up is made here. */
export const sessionMachine = chart.createMachine({
  id: 'session',
  context: ({ input }) => initialContext(input),
  initial: 'active',
  on: {
    'process.started': { actions: 'noteStart' },
    'process.exited': { actions: 'noteExit' },
    'activity.changed': { actions: 'noteActivity' },
    'terminal.changed': { actions: 'noteTerminal' },
    'turn.failed': { actions: 'noteSuspect' },
    'subagent.failed': { actions: 'noteSubagent' },
    'stop.dismissed': { actions: 'dismissSuspect' },
    'end.requested': { target: '.exited', actions: ['dropWait', because('stopped')] },
  },
  states: {
    active: {
      initial: 'running',
      always: { guard: 'hasMessageToSend', actions: 'beginDelivery' },
      on: {
        'stop.confirmed': stopConfirmed,
        'message.queued': { actions: 'queueMessage' },
        'wait.cancelled': { guard: 'hasMessages', actions: ['dropMessages', because(null)] },
        'delivery.held': { guard: 'isOurDelivery', actions: 'noteHold' },
        'delivery.sent': { guard: 'isOurDelivery', actions: 'noteSent' },
        'delivery.failed': [
          { guard: and(['isOurDelivery', not('isAlive')]), target: 'exited', actions: ['dropWait', 'noteFault'] },
          { guard: and(['isOurDelivery', 'wasSent']), actions: ['finishMessage', 'noteFault'] },
          { guard: 'isOurDelivery', actions: ['dropMessages', 'noteFault'] },
        ],
        'turn.started': [
          { guard: 'wasSent', target: '.running', actions: ['finishMessage', 'dropWait', 'forgetTurn'] },
          { guard: 'hasMessages', target: '.running', actions: 'forgetTurn' },
          { target: '.running', actions: ['dropWait', 'forgetTurn'] },
        ],
        'process.exited': [
          // A headless agent ends after each turn; the next message starts it again.
          { guard: and(['isHeadless', 'hasMessages', not('wasSent')]), actions: 'noteExit' },
          { target: 'exited', actions: ['noteExit', 'dropWait'] },
        ],
        'deadline.reached': [
          { guard: 'isReapDeadline', target: 'exited', actions: because('reaped') },
          { guard: 'isLaunchDeadline', target: 'exited' },
        ],
      },
      states: { running: { id: 'running' }, resumed: { id: 'resumed' } },
    },
    stopped: {
      initial: 'limitHit',
      on: {
        'stop.confirmed': [
          {
            guard: and(['isTransient', 'retriesUsedUp']),
            target: '#failed',
            actions: ['recordStop', because('attempts_exhausted')],
          },
          ...stopConfirmed,
        ],
        'turn.started': { actions: 'finishMessage' },
        'turn.accepted': { target: '#resumed', actions: 'noteResume' },
        'turn.interrupted': { target: '#running', actions: ['dropMessages', 'dropWait', because('cancelled')] },
        'conversation.identified': { guard: 'wasReplaced', target: '#running', actions: ['dropMessages', 'dropWait'] },
        'builtin.cancelled': { target: '#running', actions: ['dropMessages', 'dropWait', because('cancelled')] },
        'wait.cancelled': [
          {
            guard: 'isAlive',
            target: '#running',
            actions: ['disarm', 'dropMessages', 'dropWait', because('cancelled')],
          },
          { target: 'exited', actions: ['dropWait', because('cancelled')] },
        ],
        'process.exited': quitDuringWait,
        'message.queued': { actions: 'queueMessage' },
      },
      states: {
        limitHit: {
          id: 'limitHit',
          on: {
            'reset.estimated': [
              { guard: 'outlastedBackoff', target: '#failed', actions: because('limit_outlasted') },
              { target: 'waiting', actions: 'planResume' },
            ],
          },
        },
        waiting: {
          id: 'waiting',
          on: {
            'deadline.reached': { guard: 'isResumeDeadline', target: 'probing' },
            'probe.cleared': 'probing',
            'probe.finished': { guard: 'stillLimited', actions: 'deferResume' },
            'resume.requested': resumeNow,
          },
        },
        probing: {
          on: {
            'probe.finished': [
              { guard: 'stillLimited', target: 'waiting', actions: 'deferResume' },
              { guard: 'asksFirst', target: 'asking', actions: because('ask') },
              { target: 'delivering', actions: 'beginDelivery' },
            ],
            'resume.requested': resumeNow,
          },
        },
        asking: {
          on: {
            'resume.requested': resumeNow,
            'message.queued': { target: 'delivering', actions: ['queueMessage', 'beginDelivery'] },
          },
        },
        delivering: { id: 'delivering', on: unsent },
        held: { id: 'held', on: unsent },
        confirming: {
          id: 'confirming',
          on: {
            'delivery.failed': deliveryFailed,
            'process.exited': [
              quitDuringWait,
              { ...attemptFailed[0], actions: ['noteExit', ...attemptFailed[0].actions] },
              { ...attemptFailed[1], actions: ['noteExit', ...attemptFailed[1].actions] },
            ],
          },
        },
        blocked: {
          id: 'blocked',
          entry: 'dropTimes',
          on: {
            'resume.requested': { ...resumeNow, actions: ['forgetAttempts', 'beginDelivery'] },
            'process.started': {
              guard: 'awaitsCredentials',
              target: 'delivering',
              actions: ['noteStart', 'beginDelivery'],
            },
          },
        },
      },
    },
    failed: {
      id: 'failed',
      entry: ['dropTimes', 'dropMessages'],
      on: {
        'turn.accepted': { target: '#resumed', actions: 'noteResume' },
        // Only a person's own try can stop again here, and it starts the count afresh.
        'turn.started': { target: '#running', actions: 'dropWait' },
        'stop.confirmed': { actions: 'dismissSuspect' },
        'resume.requested': { ...resumeNow, actions: ['forgetAttempts', 'beginDelivery'] },
        'session.reopened': { target: '#running', actions: ['dropWait', 'restartClock'] },
        'deadline.reached': { guard: 'isReapDeadline', target: 'exited', actions: ['dropWait', because('reaped')] },
      },
    },
    exited: {
      id: 'exited',
      entry: 'dropMessages',
      on: {
        'stop.confirmed': { actions: 'dismissSuspect' },
        'wait.kept': { guard: 'canKeepWait', target: '#limitHit', actions: because(null) },
        'session.reopened': { guard: not('isAlive'), target: '#running', actions: ['dropWait', 'restartClock'] },
        'message.queued': { guard: not('isAlive'), target: '#running', actions: ['dropWait', 'queueMessage'] },
      },
    },
  },
});
