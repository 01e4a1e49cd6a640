import { type LoggedEvent, ROUTINE_EVENTS } from '@acca/protocol/events';
import type { Session } from '@acca/protocol/session';
import { DAY } from '@acca/protocol/time';
import type { Database } from '@acca/store/database';
import { latestEvents } from '@acca/store/events';
import { resumeTimes, turningsAfter, turningsOf } from '@acca/store/history';
import { Bookmark } from '../bookmark';
import { Timeline, timelineStart } from './timeline';

const TAIL = 30;
const RESUMES_KEPT = 8 * DAY;

interface Past {
  timelines: { session: Session; timeline: Timeline }[];
  resumes: number[];
  tail: LoggedEvent[];
}

/** What the monitor takes from the log. Each event is read once, so a refresh costs the same however long the log is. */
export class History {
  private readonly bookmark = new Bookmark();
  private readAt = 0;
  private timelines = new Map<string, Timeline>();
  private resumes: number[] = [];
  private tail: LoggedEvent[] = [];

  catchUp(db: Database | null, sessions: Session[], now: number): Past {
    if (!db) return { timelines: [], resumes: [], tail: [] };
    const goesOn = Math.abs(now - this.readAt) < DAY && this.bookmark.holdsIn(db);
    // If a query fails halfway, the next call starts afresh and counts nothing twice.
    this.readAt = 0;
    if (goesOn) this.readOn(db, now);
    else this.readAfresh(db, now);
    this.bookmark.moveToEnd(db);
    this.readAt = now;
    const timelines = sessions.map((session) => ({
      session,
      timeline: this.timelines.get(session.id) ?? readTimeline(db, session.id, now),
    }));
    this.timelines = new Map(timelines.map(({ session, timeline }) => [session.id, timeline]));
    return { timelines, resumes: this.resumes, tail: this.tail };
  }

  private readOn(db: Database, now: number): void {
    const afterSeq = this.bookmark.seq;
    for (const turning of turningsAfter(db, afterSeq)) this.timelines.get(turning.sessionId ?? '')?.note(turning, now);
    this.resumes = [...this.resumes, ...resumeTimes(db, { afterSeq })].filter((at) => at > now - RESUMES_KEPT);
    this.tail = [...this.tail, ...latestEvents(db, { afterSeq, exceptTypes: ROUTINE_EVENTS }, TAIL)].slice(-TAIL);
  }

  private readAfresh(db: Database, now: number): void {
    this.timelines.clear();
    this.resumes = resumeTimes(db, { since: now - RESUMES_KEPT });
    this.tail = latestEvents(db, { exceptTypes: ROUTINE_EVENTS }, TAIL);
  }
}

function readTimeline(db: Database, sessionId: string, now: number): Timeline {
  const timeline = new Timeline();
  for (const turning of turningsOf(db, sessionId, timelineStart(now))) timeline.note(turning, now);
  return timeline;
}
