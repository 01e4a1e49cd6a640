import { runningDaemon } from '@acca/platform/daemon-process';
import { isoTime } from '@acca/protocol/time';
import { publicSession } from '@acca/protocol/views';
import type { Database } from '@acca/store/database';
import { currentSessions } from '@acca/store/overview';
import { readWorkSummary } from '@acca/store/work-summary';
import { anonymousEvent } from '../anonymous';
import type { History } from './history';
import { timelineStart } from './timeline';
import { readUsage } from './usage';
import type { MonitorStatus } from './view';

const WEEK_DAYS = 7;

export function readStatus(db: Database | null, history: History, now: number): MonitorStatus {
  const sessions = db ? currentSessions(db, now) : [];
  const { timelines, resumes, tail } = history.catchUp(db, sessions, now);
  return {
    generatedAt: isoTime(now),
    daemon: { running: runningDaemon() !== null },
    ...(db ? readUsage(db, sessions, now) : { usage: [], unknownUsage: [] }),
    sessions: timelines.map(({ session, timeline }) => ({
      ...publicSession(session, now),
      timeline: timeline.view(now),
    })),
    timelineStart: isoTime(timelineStart(now)),
    work: readWorkSummary(db),
    resumes: countByDay(resumes, now),
    events: tail.map(anonymousEvent),
  };
}

function countByDay(times: number[], now: number): MonitorStatus['resumes'] {
  const today = new Date(now);
  const midnight = (daysAgo: number): number =>
    new Date(today.getFullYear(), today.getMonth(), today.getDate() - daysAgo).getTime();
  return Array.from({ length: WEEK_DAYS }, (_, index) => {
    const daysAgo = WEEK_DAYS - 1 - index;
    const [start, end] = [midnight(daysAgo), midnight(daysAgo - 1)];
    return { day: isoTime(start), count: times.filter((at) => at >= start && at < end).length };
  });
}
