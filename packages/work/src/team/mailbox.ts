import { isoTime } from '@acca/protocol/time';
import type { Database } from '@acca/store/database';
import { mail } from '@acca/store/schema/team';
import { and, asc, count, eq, gt, inArray, type SQL } from 'drizzle-orm';

export type MailRow = typeof mail.$inferSelect;
export type MailState = MailRow['state'];

/** The mail of one reader, who may go by several names. */
export interface Mailbox {
  project: string;
  names: string[];
}

export function boxOf(name: string): string {
  return name.trim().normalize().toLowerCase();
}

export function inMailbox({ project, names }: Mailbox, state: MailState): SQL | undefined {
  return and(eq(mail.project, project), inArray(mail.box, names.map(boxOf)), eq(mail.state, state));
}

export function countMail(db: Database, mailbox: Mailbox, state: MailState): number {
  return db.select({ total: count() }).from(mail).where(inMailbox(mailbox, state)).get()?.total ?? 0;
}

/** Oldest first. */
export function readMail(db: Database, mailbox: Mailbox, state: MailState, limit: number): MailRow[] {
  return db.select().from(mail).where(inMailbox(mailbox, state)).orderBy(asc(mail.seq)).limit(limit).all();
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
