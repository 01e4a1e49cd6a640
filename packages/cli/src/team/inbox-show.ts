import { localCaller } from '@acca/platform/daemon-client';
import type { inboxCommand } from '@acca/protocol/commands/inbox';
import { openReader } from '@acca/store/database';
import { authorOf } from '@acca/work/project';
import { mailboxOf, mailView, readMail } from '@acca/work/team/mailbox';
import type { Handler } from '../route';
import { heading, indented, printListing, when } from './listing';
import { rootOf } from './place';

export const show: Handler<typeof inboxCommand> = ({ state = 'unread', ...input }) => {
  const [db, project] = [openReader(), rootOf(input)];
  const reader = { ...localCaller(), name: authorOf(input, localCaller()) };
  printListing(input, {
    name: 'mail',
    read: (limit) => (db ? readMail(db, mailboxOf(db, project, reader), state, limit).map(mailView) : []),
    lines: ({ id, from, to, sentAt, text }) => [
      ...heading(id, [`from ${from} to ${to}`, when(sentAt)]),
      ...indented(text),
    ],
    empty: `No ${state} mail for ${reader.name}. Send some with: acca inbox send NAME TEXT`,
    keeps: 'first',
  });
};
