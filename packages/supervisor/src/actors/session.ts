import type { TimedEvent } from '@acca/machines/session/context';
import { deadlineOf } from '@acca/machines/session/deadlines';
import { firstLifecycle, step } from '@acca/machines/session/step';
import { readSection } from '@acca/platform/settings/read';
import { sessionsSection } from '@acca/platform/settings/sessions';
import type { AccaEvent } from '@acca/protocol/events';
import { hasEnded, type Session } from '@acca/protocol/session';
import type { Database } from '@acca/store/database';
import { replaceJob } from '@acca/store/jobs';
import { saveSession } from '@acca/store/sessions';
import type { Draft } from '../bus';

/** A reader takes a cursor beyond the end of a record for its end. */
const END_OF_RECORD = Number.MAX_SAFE_INTEGER;

/** Runs the session's chart on an event, inside the transaction that stores the event. */
export function advanceSession(
  db: Database,
  before: Session | null,
  { event, at, columns }: Draft & { at: number },
): { session: Session | null; taken: boolean } {
  const timed = { ...event, at } as TimedEvent;
  const lifecycle = timed.type === 'session.created' ? firstLifecycle(timed) : before && step(before, timed);
  if (!before && !lifecycle) return { session: null, taken: false };
  const updatedAt = Math.max(at, before?.updatedAt ?? at);
  const session = { ...before, ...columns, ...factsIn(event), ...lifecycle, updatedAt } as Session;
  // What was said in the conversation while the session had ended is history, and no stop of its own.
  if (before && before.hostId === null && hasEnded(before) && !hasEnded(session)) session.cursor = END_OF_RECORD;
  saveSession(db, session);
  if (lifecycle) {
    const idleGrace = session.context.terminal === 'closed' ? readSection(sessionsSection).idle_grace : 0;
    replaceJob(db, session.id, deadlineOf(lifecycle, idleGrace));
  }
  return { session, taken: lifecycle !== null };
}

/** What an event tells about where the session's processes and conversation are. */
function factsIn(event: AccaEvent): Partial<Session> {
  const cursor = 'cursor' in event ? { cursor: event.cursor } : {};
  switch (event.type) {
    case 'host.assigned':
      return { hostId: event.hostId, hostProcess: null, signalsSeen: 0 };
    case 'host.linked':
      return { hostProcess: event.process };
    case 'host.gone':
      return { hostId: null, hostProcess: null };
    case 'process.started':
      return { agentProcess: event.process };
    case 'conversation.identified':
      return { ...cursor, conversationId: event.conversationId };
    default:
      return cursor;
  }
}
