import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { shortId } from '@acca/platform/ids';
import { makePrivateFolder, statePath } from '@acca/platform/paths';
import { usageError } from '@acca/protocol/errors';
import { printable } from '@acca/protocol/text';
import { openSessions } from '@acca/store/sessions';
import type { Bus } from '../bus';
import type { Actor } from '../daemon';

// Queued text is kept in a file of its own, since a row that is deleted lives on in the database's journal and backups.
function messagePath(messageId = ''): string {
  return statePath('outbox', messageId);
}

/** Queues a person's text for the session, and returns the id that `message.delivered` will carry. */
export function queueMessage(bus: Bus, sessionId: string, text: string, actor: string): string {
  const clean = printable(text).trim();
  if (clean === '') throw usageError('The text is empty. Give the prompt to send.');
  const messageId = shortId(10);
  makePrivateFolder(messagePath());
  writeFileSync(messagePath(messageId), clean, { mode: 0o600, flush: true });
  bus.publish({ actor, sessionId, event: { type: 'message.queued', messageId } });
  return messageId;
}

export function messageText(messageId: string): string | null {
  return existsSync(messagePath(messageId)) ? readFileSync(messagePath(messageId), 'utf8') : null;
}

/** Erases a message once it has left its session's queue, and says how it left. */
export const outbox: Actor = ({ bus, db }) => {
  const queued = new Set(openSessions(db).flatMap((session) => session.context.messages));
  const stored = existsSync(messagePath()) ? readdirSync(messagePath()) : [];
  for (const messageId of stored) if (!queued.has(messageId)) rmSync(messagePath(messageId));

  return bus.commits$.subscribe(({ before, session, event }) => {
    if (!before || !session) return;
    const expected = event.type === 'message.queued' ? [event.messageId] : before.context.messages;
    for (const messageId of expected.filter((id) => !session.context.messages.includes(id))) {
      rmSync(messagePath(messageId), { force: true });
      const began = ['turn.started', 'turn.accepted', 'delivery.taken'].includes(event.type);
      bus.publish({
        actor: 'outbox',
        sessionId: session.id,
        event: { type: began ? 'message.delivered' : 'message.dropped', messageId },
      });
    }
  });
};
