import { AccaError } from '@acca/protocol/errors';
import { hasEnded, labelOf, type Session } from '@acca/protocol/session';
import { oneLine } from '@acca/protocol/text';
import { and, asc, desc, eq, gte, isNotNull, isNull, lt, or, sql } from 'drizzle-orm';
import type { Database } from './database';
import { placeholdersFor, prepared } from './prepared';
import { sessions } from './schema/sessions';

const byId = prepared((db) =>
  db
    .select()
    .from(sessions)
    .where(eq(sessions.id, sql.placeholder('id')))
    .prepare(),
);

const upsert = prepared((db) => {
  const { values, updates } = placeholdersFor(sessions);
  return db.insert(sessions).values(values).onConflictDoUpdate({ target: sessions.id, set: updates }).prepare();
});

export function getSession(db: Database, id: string): Session | null {
  return byId(db).get({ id }) ?? null;
}

export function saveSession(db: Database, session: Session): void {
  const ended = hasEnded(session);
  upsert(db).run({
    ...session,
    endedAt: ended ? session.context.quietSince : null,
    archivedAt: ended ? session.archivedAt : null,
  });
}

/** Sessions in which something runs or is planned, oldest first. */
export function openSessions(db: Database): Session[] {
  return db.select().from(sessions).where(isNull(sessions.endedAt)).orderBy(asc(sessions.createdAt)).all();
}

/** Open sessions, and ended ones whose host has not been seen off. */
export function supervisedSessions(db: Database): Session[] {
  const hosted = db
    .select()
    .from(sessions)
    .where(and(gte(sessions.hostId, ''), isNotNull(sessions.endedAt)));
  return [...openSessions(db), ...hosted.all()];
}

/** Sessions that ended since then and are not archived, newest first. */
export function recentlyEndedSessions(db: Database, since: number, limit: number): Session[] {
  const recent = and(gte(sessions.endedAt, since), isNull(sessions.archivedAt));
  return db.select().from(sessions).where(recent).orderBy(desc(sessions.endedAt)).limit(limit).all();
}

export function allSessions(db: Database): Session[] {
  return db.select().from(sessions).orderBy(asc(sessions.createdAt)).all();
}

export interface SessionChoice {
  /** Which open sessions the command could mean when none is named. */
  fits: (session: Session) => boolean;
  /** What to say when none does. */
  none: string;
}

const ANY_OPEN: SessionChoice = { fits: () => true, none: 'No session is open. Start one with: acca run claude' };

/** The session that a name, an id or the start of one stands for. A name that was used again means its latest bearer. */
export function resolveSession(
  db: Database | null,
  wanted: string | undefined,
  choice: SessionChoice = ANY_OPEN,
): Session {
  if (wanted === undefined) {
    const fitting = db ? openSessions(db).filter(choice.fits) : [];
    return onlyOne(fitting, choice.none, 'Several sessions fit');
  }
  const exact = db && (getSession(db, wanted) ?? latestNamed(db, wanted));
  if (exact) return exact;
  const shown = oneLine(wanted).slice(0, 40);
  const prefixed = db && wanted !== '' ? startingWith(db, wanted) : [];
  const matching = db && prefixed.length === 0 ? openInAnyCase(db, wanted) : prefixed;
  const open = matching.filter((session) => !hasEnded(session));
  return onlyOne(
    open.length > 0 ? open : matching,
    `No session is called "${shown}". List them with: acca status --all`,
    `"${shown}" fits several sessions`,
  );
}

export function latestNamed(db: Database, name: string): Session | null {
  const openFirst = [desc(isNull(sessions.endedAt)), desc(sessions.createdAt)];
  return (
    db
      .select()
      .from(sessions)
      .where(eq(sessions.name, name))
      .orderBy(...openFirst)
      .limit(1)
      .get() ?? null
  );
}

function startingWith(db: Database, prefix: string): Session[] {
  const end = `${prefix}\u{10ffff}`;
  const prefixed = [sessions.id, sessions.name].map((column) => and(gte(column, prefix), lt(column, end)));
  return db
    .select()
    .from(sessions)
    .where(or(...prefixed))
    .orderBy(desc(isNull(sessions.endedAt)))
    .limit(20)
    .all();
}

/** A phone capitalises what is typed on it. */
function openInAnyCase(db: Database, wanted: string): Session[] {
  return openSessions(db).filter(({ id, name }) => [id, name?.toLowerCase()].includes(wanted.toLowerCase()));
}

function onlyOne(candidates: Session[], none: string, several: string): Session {
  const [first, second] = candidates;
  if (!first) throw new AccaError(none);
  if (!second) return first;
  const labels = candidates.slice(0, 5).map(labelOf).join(', ');
  throw new AccaError(`${several}: ${labels}${candidates.length > 5 ? ', …' : ''}. Name one.`);
}
