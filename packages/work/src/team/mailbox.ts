import type { Session } from '@acca/protocol/session';
import { isoTime } from '@acca/protocol/time';
import type { Caller } from '@acca/protocol/wire';
import { attemptOfSession } from '@acca/store/attempts';
import { getCard } from '@acca/store/cards';
import type { Database } from '@acca/store/database';
import { mail } from '@acca/store/schema/team';
import { getSession } from '@acca/store/sessions';
import { and, asc, count, desc, eq, gt, inArray, type SQL, sql } from 'drizzle-orm';
import { foldName } from './names';

export type MailRow = typeof mail.$inferSelect;
export type MailState = MailRow['state'];

/** The mail of one reader, who may go by several names. */
export interface Mailbox {
  project: string;
  names: string[];
}

export function mailboxOf(db: Database, project: string, { name, sessionId }: Caller): Mailbox {
  const session = sessionId === undefined ? null : getSession(db, sessionId);
  const names = session ? namesOfSession(db, session) : [];
  return { project, names: names.includes(name) ? names : [name] };
}

/** A worker goes by its card and its assignee. Any other agent also has the name that it inherited in ACCA_AS. */
export function namesOfSession(db: Database, { id, name, startedBy }: Session): string[] {
  const attempt = attemptOfSession(db, id);
  const card = attempt && getCard(db, attempt.project, attempt.cardId);
  const inherited = /^(owner$|session )/.test(startedBy ?? '') ? null : startedBy;
  const names = [`session ${id}`, id, name, ...(card ? [card.id, card.assignee] : [inherited])];
  return names.filter((known) => known !== null);
}

export function inMailbox({ project, names }: Mailbox, state: MailState): SQL | undefined {
  return and(eq(mail.project, project), inArray(mail.box, names.map(foldName)), eq(mail.state, state));
}

export function countMail(db: Database, mailbox: Mailbox, state: MailState): number {
  return db.select({ total: count() }).from(mail).where(inMailbox(mailbox, state)).get()?.total ?? 0;
}

/** Oldest first. */
export function readMail(db: Database, mailbox: Mailbox, state: MailState, limit: number): MailRow[] {
  return db.select().from(mail).where(inMailbox(mailbox, state)).orderBy(asc(mail.seq)).limit(limit).all();
}

/** The last `limit` messages from a sender, oldest first. */
export function readSent(
  db: Database,
  project: string,
  from: string,
  state: MailState | undefined,
  limit: number,
): MailRow[] {
  const isTheirs = and(
    eq(mail.project, project),
    sql`lower(${mail.from}) = lower(${from})`,
    state && eq(mail.state, state),
  );
  return db.select().from(mail).where(isTheirs).orderBy(desc(mail.seq)).limit(limit).all().reverse();
}

export function unreadAfter(db: Database, mailbox: Mailbox, seq: number): Pick<MailRow, 'seq' | 'id'>[] {
  const isNew = and(inMailbox(mailbox, 'unread'), gt(mail.seq, seq));
  return db.select({ seq: mail.seq, id: mail.id }).from(mail).where(isNew).orderBy(asc(mail.seq)).all();
}

export function getMail(db: Database, project: string, id: string): MailRow | null {
  const isIt = and(eq(mail.project, project), eq(mail.id, id));
  return db.select().from(mail).where(isIt).get() ?? null;
}

export function mailView({ id, from, to, state, text, sentAt, ackedAt }: MailRow) {
  return { id, from, to, state, text, sentAt: isoTime(sentAt), ackedAt: isoTime(ackedAt) };
}
