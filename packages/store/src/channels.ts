import type { ChannelHealth, Notice, StoredNotice } from '@acca/protocol/notices';
import { isoTime } from '@acca/protocol/time';
import { and, asc, count, eq, gt, isNull, max, or, type SQL } from 'drizzle-orm';
import type { Database } from './database';
import { channels, notices } from './schema/channels';

export type ChannelRow = typeof channels.$inferSelect;

export function appendNotice(db: Database, notice: Notice): void {
  db.insert(notices).values(notice).run();
}

export function getNotice(db: Database, id: number): StoredNotice | null {
  return db.select().from(notices).where(eq(notices.id, id)).get() ?? null;
}

export function lastNoticeId(db: Database): number {
  const last = db.select({ id: max(notices.id) }).from(notices);
  return last.get()?.id ?? 0;
}

/** The first notices that have yet to leave by this channel. */
export function waitingNotices(db: Database, name: string, limit: number): StoredNotice[] {
  const position = getChannel(db, name)?.position ?? null;
  if (position === null) return [];
  return db.select().from(notices).where(waitingFor(name, position)).orderBy(asc(notices.id)).limit(limit).all();
}

export function allChannels(db: Database): ChannelRow[] {
  return db.select().from(channels).orderBy(asc(channels.name)).all();
}

export function getChannel(db: Database, name: string): ChannelRow | null {
  return db.select().from(channels).where(eq(channels.name, name)).get() ?? null;
}

export function addChannel(db: Database, name: string, position: number | null): void {
  db.insert(channels).values({ name, position }).onConflictDoNothing().run();
}

export function updateChannel(db: Database, name: string, change: Partial<ChannelRow>): void {
  db.update(channels).set(change).where(eq(channels.name, name)).run();
}

export function removeChannel(db: Database, name: string): void {
  db.delete(channels).where(eq(channels.name, name)).run();
}

export function channelHealth(db: Database | null): ChannelHealth[] {
  if (!db) return [];
  const waiting = (name: string, position: number): number =>
    db.select({ rows: count() }).from(notices).where(waitingFor(name, position)).get()?.rows ?? 0;
  return allChannels(db).map(({ name, position, problem, failingSince }) => ({
    name,
    ok: problem === null,
    problem,
    failingSince: isoTime(failingSince),
    waiting: position === null ? 0 : waiting(name, position),
  }));
}

function waitingFor(name: string, position: number): SQL | undefined {
  return and(gt(notices.id, position), or(isNull(notices.only), eq(notices.only, name)));
}
