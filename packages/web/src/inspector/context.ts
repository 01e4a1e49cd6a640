import type { SessionContext } from '@acca/protocol/session';
import { isoTime } from '@acca/protocol/time';
import type { ContextChange, PublicContext } from './trace';

/** Listed by hand, like every public view. Stop ids come from the agent and the login hash names a person: both stay out. */
export function publicContext(context: SessionContext): PublicContext {
  const { suspect, stop, delivery } = context;
  return {
    ask: context.ask,
    headless: context.headless,
    procState: context.procState,
    exitCode: context.exitCode,
    activity: context.activity,
    terminal: context.terminal,
    quietSince: isoTime(context.quietSince),
    'suspect.kind': suspect?.kind ?? null,
    'stop.cause': stop?.cause ?? null,
    'stop.source': stop?.source ?? null,
    'stop.window': stop?.window ?? null,
    'stop.at': isoTime(stop?.at ?? null),
    'stop.resetAt': isoTime(stop?.resetAt ?? null),
    'stop.agentRetries': stop?.agentRetries ?? null,
    stoppedSince: isoTime(context.stoppedSince),
    refusals: context.refusals,
    backoffs: context.backoffs,
    failedAttempts: context.failedAttempts,
    resetAt: isoTime(context.resetAt),
    resetSource: context.resetSource,
    dueAt: isoTime(context.dueAt),
    'delivery.id': delivery?.id ?? null,
    'delivery.of': delivery && (delivery.messageId === null ? 'the continue text' : "the owner's message"),
    'delivery.sent': delivery?.sent ?? null,
    'delivery.forced': delivery?.forced ?? null,
    lostAttempt: context.lostAttempt,
    messages: context.messages.length,
    disarmed: context.disarmStopId !== null,
    failedSubagents: context.failedSubagents,
    resumedBy: context.resumedBy,
    reason: context.reason,
  };
}

export function changesBetween(before: SessionContext, after: SessionContext): ContextChange[] {
  const earlier = publicContext(before);
  return Object.entries(publicContext(after))
    .map(([field, to]) => ({ field, from: earlier[field] ?? null, to: to ?? null }))
    .filter(({ from, to }) => from !== to);
}
