import { accountOf, isActive, isStopped, type Session } from '@acca/protocol/session';
import { openSessions } from '@acca/store/sessions';
import type { Actor } from '../daemon';
import { messageText, queueMessage } from './outbox';

const ACTOR = 'succession';

/** Hands a wait to the session in which the user has opened its conversation again, or two agents would share it. */
export const succession: Actor = ({ bus, db }) =>
  bus.on('conversation.identified', 'process.started').subscribe(({ session: heir }) => {
    if (!heir?.conversationId || !isActive(heir) || heir.context.headless || heir.context.procState !== 'alive') return;
    const waiter = openSessions(db).find((other) => leavesItsWaitTo(other, heir));
    const stop = waiter?.context.stop;
    if (!waiter || !stop) return;
    bus.transaction(() => {
      bus.publish({ actor: ACTOR, sessionId: heir.id, event: { type: 'stop.confirmed', stop } });
      for (const text of waiter.context.messages.map(messageText)) if (text) queueMessage(bus, heir.id, text, ACTOR);
      bus.publish({ actor: ACTOR, sessionId: waiter.id, event: { type: 'wait.moved' } });
    });
  });

function leavesItsWaitTo(session: Session, heir: Session): boolean {
  const { procState, ask, stop } = session.context;
  const isSameConversation = session.conversationId === heir.conversationId && accountOf(session) === accountOf(heir);
  const wouldGoOnUnasked = ask && !heir.context.ask;
  return (
    isSameConversation &&
    session.cwd === heir.cwd &&
    isStopped(session) &&
    stop?.cause === 'limit' &&
    procState === 'exited' &&
    !wouldGoOnUnasked
  );
}
