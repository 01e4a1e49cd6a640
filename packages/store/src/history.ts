import type { SessionState } from '@acca/protocol/session';
import type { Activity } from '@acca/protocol/signals';
import { and, asc, desc, eq, gt, gte, or, type SQL, sql } from 'drizzle-orm';
import type { Database } from './database';
import { prepared } from './prepared';
import { events } from './schema/sessions';

/** A moment at which a session's state or activity changed. */
export interface Turning {
  sessionId: string | null;
  at: number;
  state: SessionState | null;
  /** Null where it stayed as it was. */
  activity: Activity | null;
}

// A unary plus keeps SQLite from the indexes by type and by time, through which it would read every session's events.
const setsActivity = sql`+${events.type} in ('activity.changed', 'process.exited', 'session.created')`;
const isTurning = or(setsActivity, sql`${events.stateBefore} is not ${events.stateAfter}`);
const ofSession = eq(events.sessionId, sql.placeholder('sessionId'));
const activity = sql<Activity | null>`iif(${setsActivity}, coalesce(${events.payload} ->> 'activity', 'idle'), null)`;

function turningsWhere(condition: SQL | undefined) {
  return prepared((db) =>
    db
      .select({ sessionId: events.sessionId, at: events.at, state: events.stateAfter, activity })
      .from(events)
      .where(and(condition, gte(events.seq, sql.placeholder('fromSeq')), isTurning))
      .orderBy(asc(events.seq))
      .prepare(),
  );
}

const allTurnings = turningsWhere(undefined);
const sessionTurnings = turningsWhere(ofSession);

const lastActivityBefore = prepared((db) =>
  db
    .select({ seq: events.seq })
    .from(events)
    .where(and(ofSession, setsActivity, sql`+${events.at} < ${sql.placeholder('since')}`))
    .orderBy(desc(events.seq))
    .limit(1)
    .prepare(),
);

export function turningsAfter(db: Database, seq: number): Turning[] {
  return allTurnings(db).all({ fromSeq: seq + 1 });
}

/** Begins early enough to tell what the session was doing at `since`. */
export function turningsOf(db: Database, sessionId: string, since: number): Turning[] {
  const fromSeq = lastActivityBefore(db).get({ sessionId, since })?.seq ?? 0;
  return sessionTurnings(db).all({ sessionId, fromSeq });
}

/** When the provider accepted a turn that acca had sent after a stop. */
export function resumeTimes(db: Database, from: { since: number } | { afterSeq: number }): number[] {
  const accepted =
    'since' in from
      ? and(eq(events.type, 'turn.accepted'), gte(events.at, from.since))
      : and(sql`+${events.type} = 'turn.accepted'`, gt(events.seq, from.afterSeq));
  const rows = db
    .select({ at: events.at })
    .from(events)
    .where(and(accepted, eq(events.stateBefore, 'stopped.confirming')));
  return rows.all().map(({ at }) => at);
}
