import type { ConfirmationStep } from '@acca/protocol/events/remote';
import type { NoticeAction, NoticeKind } from '@acca/protocol/notices';
import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';

export const notices = sqliteTable('notices', {
  id: integer('id').primaryKey(),
  at: integer('at').notNull(),
  kind: text('kind').$type<NoticeKind>().notNull(),
  group: text('merge_group').notNull(),
  subject: text('subject').notNull(),
  folder: text('folder'),
  text: text('text').notNull(),
  actions: text('actions', { mode: 'json' }).$type<NoticeAction[]>().notNull(),
  only: text('only_channel'),
});

export const channels = sqliteTable('channels', {
  name: text('name').primaryKey(),
  /** The last notice that has left. Null for a channel that only listens. */
  position: integer('position'),
  problem: text('problem'),
  failingSince: integer('failing_since'),
});

/** Text sent from afar, on its way through the confirm gate. The text itself is never stored here. */
export const confirmations = sqliteTable(
  'confirmations',
  {
    id: integer('id').primaryKey(),
    /** A hash of the token, the sender and the chat. */
    key: text('key').notNull(),
    /** A hash of the token, the session and the text. */
    seal: text('seal').notNull(),
    senderId: integer('sender_id').notNull(),
    chatId: integer('chat_id').notNull(),
    sessionId: text('session_id').notNull(),
    state: text('state').$type<ConfirmationStep>().notNull(),
    expiresAt: integer('expires_at').notNull(),
    /** The `message.queued` event that the confirmation led to. */
    queuedSeq: integer('queued_seq'),
    messageId: text('message_id'),
  },
  (table) => [index('confirmations_by_key').on(table.key), index('confirmations_by_state').on(table.state)],
);
