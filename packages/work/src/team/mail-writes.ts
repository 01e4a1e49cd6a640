import { shortId } from '@acca/platform/ids';
import type { InputOf, ResultOf } from '@acca/protocol/command';
import type { inboxAckCommand, inboxArchiveCommand, inboxSendCommand } from '@acca/protocol/commands/inbox';
import { LIST_PAGE } from '@acca/protocol/commands/knowledge';
import { AccaError, usageError } from '@acca/protocol/errors';
import { oneLine } from '@acca/protocol/text';
import { mail } from '@acca/store/schema/team';
import { and, eq, gte, inArray, lte, type SQL } from 'drizzle-orm';
import { checkedId, filledIn } from './input';
import { countMail, getMail, inMailbox, type Mailbox, type MailRow, mailboxOf, readMail } from './mailbox';
import { foldName } from './names';
import { isRepeat, type Write } from './write';

const MAX_NAME_LENGTH = 64;

export function sendMail(write: Write, input: InputOf<typeof inboxSendCommand>): ResultOf<typeof inboxSendCommand> {
  const { db, project, caller, now, publish } = write;
  const to = oneLine(input.to);
  if (to === '' || to.length > MAX_NAME_LENGTH) {
    throw usageError(`The recipient is a name of 1 to ${MAX_NAME_LENGTH} characters. Use: acca inbox send NAME TEXT`);
  }
  const id = input.id === undefined ? `mail-${shortId(8)}` : checkedId(input.id, '--id');
  const content = { from: caller.name, box: foldName(to), text: filledIn(input.text, 'The message') };
  if (isRepeat(getMail(db, project, id), content, `Mail ${id}`, 'send it under another id')) {
    return { id, to, added: false };
  }
  db.insert(mail)
    .values({ project, id, to, ...content, state: 'unread', sentAt: now })
    .run();
  publish({ type: 'mail.sent', mailId: id });
  return { id, to, added: true };
}

/** `since` and `until` are ISO 8601 times by now. */
export function acknowledge(write: Write, input: InputOf<typeof inboxAckCommand>): ResultOf<typeof inboxAckCommand> {
  const { db, project, caller, now, publish } = write;
  const mailbox = mailboxOf(db, project, caller);
  const acknowledged = db
    .update(mail)
    .set({ state: 'acknowledged', ackedAt: now })
    .where(chosenForAck(write, mailbox, input))
    .returning({ id: mail.id })
    .all()
    .map(({ id }) => id);
  if (acknowledged.length > 0) publish({ type: 'mail.moved', to: 'acknowledged', count: acknowledged.length });
  return { acknowledged, unread: countMail(db, mailbox, 'unread') };
}

export function archiveMail(write: Write, { ids = [] }: InputOf<typeof inboxArchiveCommand>): { archived: number } {
  const { db, project, caller, publish } = write;
  const mailbox = mailboxOf(db, project, caller);
  const named = ownMail(write, mailbox, ids);
  const unread = named.find(({ state }) => state === 'unread');
  if (unread) throw new AccaError(`Only acknowledged mail is archived. First: acca inbox ack ${unread.id}`);
  const chosen = ids.length > 0 ? among(named, 'acknowledged') : inMailbox(mailbox, 'acknowledged');
  const archived = db.update(mail).set({ state: 'archived' }).where(chosen).run().changes;
  if (archived > 0) publish({ type: 'mail.moved', to: 'archived', count: archived });
  return { archived };
}

function chosenForAck(write: Write, mailbox: Mailbox, input: InputOf<typeof inboxAckCommand>): SQL | undefined {
  const { ids = [], since, until, all } = input;
  if ([ids.length > 0, since ?? until, all].filter(Boolean).length !== 1) {
    throw usageError('Say which mail in one way: by ids, by --since and --until, or with --all.');
  }
  if (all) return among(readMail(write.db, mailbox, 'unread', LIST_PAGE), 'unread');
  if (ids.length > 0) return among(ownMail(write, mailbox, ids), 'unread');
  const [from, to] = [since ? Date.parse(since) : 0, until ? Date.parse(until) : write.now];
  if (!(from <= to)) throw usageError('--since is later than --until. Give a window that starts before it ends.');
  return and(inMailbox(mailbox, 'unread'), gte(mail.sentAt, from), lte(mail.sentAt, to));
}

function ownMail({ db, project }: Write, { names }: Mailbox, ids: string[]): MailRow[] {
  return ids.map((id) => {
    const row = getMail(db, project, checkedId(id, 'An id'));
    if (!row) throw new AccaError(`There is no mail ${id}, so nothing was changed. See: acca inbox`);
    if (names.map(foldName).includes(row.box)) return row;
    throw new AccaError(`Mail ${id} is for ${row.to}, so nothing was changed. See your own with: acca inbox`);
  });
}

function among(rows: MailRow[], state: MailRow['state']): SQL | undefined {
  const numbers = rows.map(({ seq }) => seq);
  return and(inArray(mail.seq, numbers), eq(mail.state, state));
}
