import type { Session } from '@acca/protocol/session';
import { attemptOfSession } from '@acca/store/attempts';
import type { Database } from '@acca/store/database';
import { readCursor, saveCursor } from '@acca/store/events';
import { events } from '@acca/store/schema/sessions';
import { attempts } from '@acca/store/schema/work';
import { and, asc, eq, gt, gte, isNotNull, sql } from 'drizzle-orm';
import { isFolder, projectOf } from '../project';
import { namesOfSession, unreadAfter } from './mailbox';

const IDS_NAMED = 10;

interface Item {
  seq: number;
  id: string;
}

/** What an agent has not yet heard of. It holds counts and ids alone, since mail must never become a prompt. */
export function takeNews(db: Database, session: Session): string | null {
  const own = attemptOfSession(db, session.id);
  const project = own?.project ?? (isFolder(session.cwd) ? projectOf(session.cwd).root : null);
  if (project === null) return null;
  const mailbox = { project, names: namesOfSession(db, session) };
  const mail = takeUnheard(db, `mail:${session.id}`, (seq) => unreadAfter(db, mailbox, seq));
  const finished = own
    ? null
    : takeUnheard(db, `workers:${session.id}`, (seq) => finishedAfter(db, project, session, seq));
  const lines = [
    mail && `acca: new mail: ${mail}. It is in: acca inbox`,
    finished && `acca: workers finished: ${finished}. Their reports are in: acca task show ID`,
  ];
  return lines.filter(Boolean).join('\n') || null;
}

function takeUnheard(db: Database, cursor: string, after: (seq: number) => Item[]): string | null {
  const items = after(readCursor(db, cursor) ?? 0);
  const last = items.at(-1);
  if (!last) return null;
  saveCursor(db, cursor, last.seq);
  const ids = items.slice(0, IDS_NAMED).map(({ id }) => id);
  return `${items.length} (${ids.join(', ')}${items.length > IDS_NAMED ? ', …' : ''})`;
}

function finishedAfter(db: Database, project: string, { createdAt }: Session, seq: number): Item[] {
  const isNew = and(eq(events.type, 'attempt.ended'), gte(events.at, createdAt), gt(sql`+${events.seq}`, seq));
  const isItsAttempt = eq(attempts.id, sql`${events.payload} ->> 'attemptId'`);
  // The cross join and the plus keep SQLite on the index of event types, however long the log is.
  return db
    .select({ seq: events.seq, id: attempts.cardId })
    .from(events)
    .crossJoin(attempts)
    .where(and(isNew, isItsAttempt, eq(attempts.project, project), isNotNull(attempts.startedAt)))
    .orderBy(asc(sql`+${events.seq}`))
    .all();
}
