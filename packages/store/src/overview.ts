import { runningDaemon } from '@acca/platform/daemon-process';
import type { Session } from '@acca/protocol/session';
import { DAY } from '@acca/protocol/time';
import type { LocalUsage } from '@acca/protocol/usage';
import { type LocalSession, localSession } from '@acca/protocol/views';
import type { Database } from './database';
import { allSessions, openSessions, recentlyEndedSessions } from './sessions';
import { localUsage } from './usage-views';

const RECENTLY_ENDED = 5;

/** What `acca status` shows. */
export interface Overview {
  daemon: { running: boolean; pid: number | null };
  sessions: LocalSession[];
  usage: LocalUsage[];
}

export function readOverview(db: Database | null, { all, now }: { all: boolean; now: number }): Overview {
  const pid = runningDaemon()?.pid ?? null;
  const sessions = !db ? [] : all ? allSessions(db) : currentSessions(db, now);
  return {
    daemon: { running: pid !== null, pid },
    sessions: sessions.map((session) => localSession(session, now)),
    usage: db ? localUsage(db, now) : [],
  };
}

/** The open sessions, then the last few that ended within a day. */
export function currentSessions(db: Database, now: number): Session[] {
  return [...openSessions(db), ...recentlyEndedSessions(db, now - DAY, RECENTLY_ENDED)];
}
