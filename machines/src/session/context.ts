import type { SessionEvent } from '@acca/protocol/events/session';
import type { SessionContext, Stop } from '@acca/protocol/session';
import type { DeliveryFault } from '@acca/protocol/signals';
import { MINUTE, SECOND } from '@acca/protocol/time';

export type TimedEvent = SessionEvent & { at: number };
export type EventOf<Type extends TimedEvent['type']> = Extract<TimedEvent, { type: Type }>;
type Change = Partial<SessionContext>;

export const MAX_ATTEMPTS = 5;

/** After an attempt that reached no provider: soon, since the quota is there. */
const ATTEMPT_DELAYS = [SECOND, 5 * SECOND, 30 * SECOND, 2 * MINUTE];

/** After an overload: slowly, since the agent has already retried for minutes. */
const TRANSIENT_DELAYS = [15 * SECOND, MINUTE, 5 * MINUTE, 15 * MINUTE, 60 * MINUTE];

export const NO_WAIT = {
  stop: null,
  stoppedSince: null,
  refusals: 0,
  backoffs: 0,
  failedAttempts: 0,
  resetAt: null,
  resetSource: null,
  dueAt: null,
  delivery: null,
  lostAttempt: false,
  reason: null,
} as const satisfies Change;

export function initialContext(created: Pick<EventOf<'session.created'>, 'ask' | 'headless' | 'at'>): SessionContext {
  return {
    ...NO_WAIT,
    ask: created.ask,
    headless: created.headless,
    procState: 'exited',
    exitCode: null,
    activity: 'idle',
    terminal: 'detached',
    quietSince: created.at,
    suspect: null,
    deliveryCount: 0,
    messages: [],
    disarmStopId: null,
    failedSubagents: false,
    resumedBy: null,
  };
}

export function withStop(context: SessionContext, stop: Stop): Change {
  const refused = context.stop !== null && context.stop.id !== stop.id && context.stop.cause === stop.cause;
  // A try before the planned time says nothing new about when the limit ends.
  const early = context.resetAt !== null && stop.at < context.resetAt;
  const sameRun = context.stop?.cause === stop.cause;
  return {
    suspect: null,
    stop,
    stoppedSince: sameRun ? (context.stoppedSince ?? stop.at) : stop.at,
    refusals: sameRun ? context.refusals + (refused && !early ? 1 : 0) : 0,
    ...(sameRun ? {} : { resetAt: null, resetSource: null, backoffs: 0 }),
    failedAttempts: 0,
    dueAt: null,
    delivery: null,
    lostAttempt: false,
    resumedBy: null,
    disarmStopId: context.ask ? stop.id : null,
    reason: stop.cause === 'limit' ? null : stop.cause,
  };
}

export function withEstimate(
  context: SessionContext,
  { resetAt, resetSource, dueAt }: EventOf<'reset.estimated'>,
): Change {
  const climbed = resetAt === context.resetAt ? 0 : 1;
  return { resetAt, resetSource, dueAt, backoffs: resetSource === 'backoff' ? context.backoffs + climbed : 0 };
}

export function withTransientRetry(context: SessionContext, at: number): Change {
  return retryAt(at + delayFor(TRANSIENT_DELAYS, context.refusals));
}

export function withFailedAttempt(context: SessionContext, reason: DeliveryFault, at: number): Change {
  const sent = context.delivery?.sent ?? false;
  return {
    ...retryAt(at + delayFor(ATTEMPT_DELAYS, context.failedAttempts)),
    // A live agent may have acted on the text without a turn, as on a slash command, so it is never sent twice.
    ...(sent && reason === 'no_turn' ? withoutSentMessage(context) : {}),
    failedAttempts: context.failedAttempts + 1,
    lostAttempt: context.lostAttempt || (sent && reason === 'agent_exited'),
    delivery: null,
    reason,
  };
}

export function withNewDelivery(context: SessionContext, forced: boolean): Change {
  const deliveryCount = context.deliveryCount + 1;
  const delivery = { id: `d${deliveryCount}`, messageId: context.messages[0] ?? null, sent: false, forced };
  return { delivery, deliveryCount, reason: null, dueAt: null };
}

export function withoutSentMessage({ delivery, messages }: SessionContext): Change {
  return delivery?.sent ? { messages: messages.filter((id) => id !== delivery.messageId) } : {};
}

export function withExit(event: EventOf<'process.exited'>): Change {
  return { procState: 'exited', exitCode: event.code, activity: 'idle', quietSince: event.at };
}

function retryAt(at: number): Change {
  return { resetAt: at, resetSource: 'backoff', dueAt: at };
}

function delayFor(delays: number[], attempt: number): number {
  return delays[Math.min(attempt, delays.length - 1)] ?? 0;
}
