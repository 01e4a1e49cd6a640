import type { TimedEvent } from '@acca/machines/session/context';
import type { SessionEvent } from '@acca/protocol/events/session';
import type { SessionContext, StopCause } from '@acca/protocol/session';
import { DAY } from '@acca/protocol/time';

const FACTS = {
  source: 'transcript',
  resetAt: null,
  slackMs: 0,
  window: null,
  agentRetries: false,
  contextTokens: null,
  login: null,
} as const;

/** One event of every kind that a guard tells apart, fitted to the context that it will meet. */
export function sampleEvents(context: SessionContext): TimedEvent[] {
  const at = (context.resetAt ?? 0) + 1;
  const deliveryId = context.delivery?.id ?? 'stale';
  const stop = (cause: StopCause): SessionEvent => ({
    type: 'stop.confirmed',
    stop: { ...FACTS, id: `${context.stop?.id ?? ''}s`, cause, at },
  });
  const events: SessionEvent[] = [
    { type: 'process.started', process: { pid: 1, startToken: null } },
    { type: 'process.exited', code: 0, cause: 'quit' },
    { type: 'process.exited', code: null, cause: 'lost' },
    { type: 'activity.changed', activity: 'idle' },
    { type: 'terminal.changed', terminal: 'closed' },
    { type: 'conversation.identified', conversationId: 'c', replaced: true, cursor: 0 },
    { type: 'turn.failed', failure: { ...FACTS, stopId: 's', kind: 'usage_limit' }, cursor: 0 },
    ...(['turn.started', 'turn.accepted', 'turn.interrupted', 'builtin.cancelled'] as const).map((type) => ({
      type,
      cursor: 0,
    })),
    ...(['limit', 'transient', 'login'] as const).map(stop),
    { type: 'stop.dismissed', stopId: 's', why: 'duplicate' },
    { type: 'reset.estimated', resetAt: at + 1, resetSource: 'exact', dueAt: at + 1 },
    ...(['resume', 'reap', 'launch'] as const).map((kind) => ({ type: 'deadline.reached' as const, kind })),
    ...[null, at + 1].map((limitedUntil) => ({
      type: 'probe.finished' as const,
      limitedUntil,
      resetSource: 'exact' as const,
    })),
    ...(['busy', 'dialog'] as const).map((reason) => ({ type: 'delivery.held' as const, deliveryId, reason })),
    ...(['no_turn', 'credentials_needed'] as const).map((reason) => ({
      type: 'delivery.failed' as const,
      deliveryId,
      reason,
    })),
    { type: 'delivery.sent', deliveryId },
    { type: 'delivery.taken', deliveryId },
    { type: 'delivery.sent', deliveryId: 'stale' },
    { type: 'message.queued', messageId: `m${context.deliveryCount}.${context.messages.length}` },
    ...(
      [
        'subagent.failed',
        'probe.cleared',
        'resume.requested',
        'wait.cancelled',
        'wait.kept',
        'wait.moved',
        'host.gone',
        'end.requested',
        'session.reopened',
      ] as const
    ).map((type) => ({ type })),
  ];
  const late = at + 9 * DAY;
  return [
    ...events.map((event) => ({ ...event, at })),
    { type: 'reset.estimated', resetAt: late, resetSource: 'backoff', dueAt: late, at: late },
  ];
}
