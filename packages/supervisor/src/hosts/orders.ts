import { readSection } from '@acca/platform/settings/read';
import { resumeSection } from '@acca/platform/settings/sessions';
import { explainReason } from '@acca/protocol/reasons';
import { canKeepWait, handleOf, hasEnded, type Session, statusOf } from '@acca/protocol/session';
import { printable } from '@acca/protocol/text';
import type { DeliveryOrder, Handover, Launch, Orders } from '@acca/protocol/wire';
import { messageText } from '../actors/outbox';

/** What the session's state asks of its host. */
export function ordersFor(session: Session): Orders {
  const { context } = session;
  const label = handleOf(session);
  return {
    seen: session.signalsSeen,
    keep: !hasEnded(session),
    terminate: session.state === 'exited' && context.procState === 'alive',
    delivery: deliveryFor(session),
    disarmStopId: context.disarmStopId,
    glance: {
      label,
      status: statusOf(session),
      resetAt: context.resetAt,
      resetSource: context.resetSource,
      reason: context.reason && explainReason(context.reason, label),
      asks: session.state === 'stopped.asking',
      canKeep: canKeepWait(context),
    },
  };
}

export function handoverFor(session: Session, launch: Launch | null): Handover {
  const { context } = session;
  return {
    sessionId: session.id,
    tool: session.tool,
    cwd: session.cwd,
    headless: context.headless,
    record: session.launch,
    launch,
    conversationId: session.conversationId,
    cursor: session.cursor,
    stopId: context.stop?.id ?? null,
    orphan: context.procState === 'alive' ? session.agentProcess : null,
  };
}

function deliveryFor({ context }: Session): DeliveryOrder | null {
  const { delivery, stop } = context;
  if (!delivery || context.suspect) return null;
  // A message is erased once it has been sent, and a restored backup can name one that is long gone.
  const message = delivery.messageId === null ? null : messageText(delivery.messageId);
  const text = message ?? (stop ? continueText() : '');
  return {
    id: delivery.id,
    text,
    afterStop: stop !== null,
    login: delivery.forced ? null : (stop?.login ?? null),
    lostAttempt: context.lostAttempt,
    sent: delivery.sent,
  };
}

function continueText(): string {
  return printable(readSection(resumeSection).text).trim() || resumeSection.settings.text.default;
}
