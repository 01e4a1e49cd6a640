import type { Reason } from '@acca/protocol/session';
import { and, not } from 'xstate';
import { initialContext } from './context';
import { chart } from './setup';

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
  actions: ['noteExit', 'finishMessage', 'dropTimes', because('quit')],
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
    'host.gone': { actions: 'noteHostGone' },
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
        'delivery.taken': { guard: 'isOurSentDelivery', actions: ['finishMessage', 'dropWait'] },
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
        'wait.moved': { target: 'exited', actions: ['dropWait', because('moved')] },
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
            // A command such as /model continues nothing, so the next text follows it.
            'delivery.taken': {
              guard: and(['isOurSentDelivery', 'isMessage']),
              target: 'delivering',
              actions: ['finishMessage', 'beginDelivery'],
            },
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
            'deadline.reached': {
              guard: 'isReapDeadline',
              target: '#exited',
              actions: ['dropWait', because('reaped')],
            },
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
      entry: 'dropMessagesUnlessQuit',
      on: {
        'host.gone': { actions: ['noteHostGone', 'dropMessages'] },
        'stop.confirmed': { actions: 'dismissSuspect' },
        'wait.kept': { guard: 'canKeepWait', target: '#limitHit', actions: because(null) },
        'session.reopened': {
          guard: not('isAlive'),
          target: '#running',
          actions: ['dropMessages', 'dropWait', 'restartClock'],
        },
        'message.queued': {
          guard: not('isAlive'),
          target: '#running',
          actions: ['dropMessages', 'dropWait', 'queueMessage'],
        },
      },
    },
  },
});
