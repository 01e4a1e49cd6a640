import { runningDaemon } from '@acca/platform/daemon-process';
import type { ChannelHealth } from '@acca/protocol/notices';
import { accountOf, hasEnded, type Session } from '@acca/protocol/session';
import { DAY } from '@acca/protocol/time';
import type { LocalUsage, ReadFault } from '@acca/protocol/usage';
import { type LocalSession, localSession } from '@acca/protocol/views';
import type { WorkSummary } from '@acca/protocol/work-views';
import { channelHealth } from './channels';
import type { Database } from './database';
import { allSessions, openSessions, recentlyEndedSessions } from './sessions';
import { type Account, getAccount } from './usage';
import { localUsage } from './usage-views';
import { readWorkSummary } from './work-summary';

const RECENTLY_ENDED = 5;

export interface UnknownUsage extends Account {
  fault: ReadFault | null;
}

/** What `acca status` shows. */
export interface Overview {
  daemon: { running: boolean; pid: number | null };
  sessions: LocalSession[];
  usage: LocalUsage[];
  /** The accounts of open sessions of which no window is known. */
  unknownUsage: UnknownUsage[];
  work: WorkSummary | null;
  channels: ChannelHealth[];
}

export function readOverview(db: Database | null, { all, now }: { all: boolean; now: number }): Overview {
  const pid = runningDaemon()?.pid ?? null;
  const sessions = !db ? [] : all ? allSessions(db) : currentSessions(db, now);
  const usage = db ? localUsage(db, now) : [];
  return {
    daemon: { running: pid !== null, pid },
    sessions: sessions.map((session) => localSession(session, now)),
    usage,
    unknownUsage: db ? unknownUsage(db, sessions, usage) : [],
    channels: channelHealth(db),
    work: db && readWorkSummary(db),
  };
}

export function unknownUsage(db: Database, sessions: Session[], usage: LocalUsage[]): UnknownUsage[] {
  const inUse = new Map(
    sessions.filter((session) => !hasEnded(session)).map((session) => [accountOf(session), session]),
  );
  for (const row of usage) inUse.delete(accountOf(row));
  return [...inUse.values()].map(({ tool, profile }) => ({
    tool,
    profile,
    fault: getAccount(db, { tool, profile })?.fault ?? null,
  }));
}

/** The open sessions, then the last few that ended within a day. */
export function currentSessions(db: Database, now: number): Session[] {
  return [...openSessions(db), ...recentlyEndedSessions(db, now - DAY, RECENTLY_ENDED)];
}
