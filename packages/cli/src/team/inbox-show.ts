import { localCaller } from '@acca/platform/caller';
import type { inboxCommand } from '@acca/protocol/commands/inbox';
import { openReader } from '@acca/store/database';
import { authorOf } from '@acca/work/project';
import { type MailRow, mailboxOf, mailView, readMail, readSent } from '@acca/work/team/mailbox';
import type { Handler } from '../route';
import { heading, indented, printListing, when } from './listing';
import { rootOf } from './place';

export const show: Handler<typeof inboxCommand> = ({ sent, ...input }) => {
  const [db, project] = [openReader(), rootOf(input)];
  const reader = { ...localCaller(), name: authorOf(input, localCaller()) };
  const state = input.state ?? 'unread';
  const read = (limit: number): MailRow[] => {
    if (!db) return [];
    if (sent) return readSent(db, project, reader.name, input.state, limit);
    return readMail(db, mailboxOf(db, project, reader), state, limit);
  };
  const none = sent ? `No such mail from ${reader.name}` : `No ${state} mail for ${reader.name}`;
  printListing(input, {
    name: 'mail',
    read: (limit) => read(limit).map(mailView),
    lines: ({ id, from, to, sentAt, text, state: now }) => [
      ...heading(id, [`from ${from} to ${to}`, when(sentAt), sent ? now : null]),
      ...indented(text),
    ],
    empty: `${none}. Send some with: acca inbox send NAME TEXT`,
    keeps: sent ? 'last' : 'first',
  });
};
