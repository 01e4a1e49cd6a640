import type { AccaEvent, LoggedEvent } from '@acca/protocol/events';
import type { Session } from '@acca/protocol/session';
import type { Database } from '@acca/store/database';
import { appendEvent } from '@acca/store/events';
import { getSession, supervisedSessions } from '@acca/store/sessions';
import { defer, EMPTY, filter, from, merge, mergeMap, type Observable, of, Subject, startWith } from 'rxjs';
import { advanceSession } from './actors/session';

export interface Draft {
  /** Who sends it: an actor's name, or a caller's. */
  actor: string;
  event: AccaEvent;
  sessionId?: string | null;
  /** When it happened, if that is not now. */
  at?: number;
  /** Columns of the session that change with this event but are no concern of its chart. */
  columns?: Partial<Session>;
}

export interface Commit<Event extends AccaEvent = AccaEvent> extends LoggedEvent {
  event: Event;
  before: Session | null;
  session: Session | null;
  /** Whether the session's chart had a use for the event. */
  taken: boolean;
}

export type EventOfType<Type extends AccaEvent['type']> = Extract<AccaEvent, { type: Type }>;

/** Commits each event, with the state and the job that it leads to, and only then tells the actors, in commit order. */
export class Bus {
  private readonly commits = new Subject<Commit>();
  private readonly revisits = new Subject<void>();
  private readonly undelivered: Commit[] = [];
  private delivering = false;

  readonly commits$: Observable<Commit> = this.commits.asObservable();

  /**
   * A session as it is now: each supervised one on subscribing, and then whenever it has an event. An actor that acts
   * on the state it finds here picks up after a crash with no replay.
   */
  readonly sessions$: Observable<Session> = merge(
    this.commits.pipe(
      mergeMap(({ sessionId }) => {
        const session = sessionId === null ? null : getSession(this.db, sessionId);
        return session ? of(session) : EMPTY;
      }),
    ),
    this.revisits.pipe(
      startWith(undefined),
      mergeMap(() => defer(() => from(supervisedSessions(this.db)))),
    ),
  );

  constructor(private readonly db: Database) {}

  on<Type extends AccaEvent['type']>(...types: Type[]): Observable<Commit<EventOfType<Type>>> {
    const wanted = new Set<string>(types);
    return this.commits.pipe(filter((commit): commit is Commit<EventOfType<Type>> => wanted.has(commit.event.type)));
  }

  publish(draft: Draft): Commit {
    return this.transaction(() => {
      const { actor, event, sessionId = null, at = Date.now() } = draft;
      const before = sessionId === null ? null : getSession(this.db, sessionId);
      const { session, taken } = advanceSession(this.db, before, { ...draft, at });
      const logged = {
        at,
        sessionId,
        actor,
        event,
        stateBefore: before?.state ?? null,
        stateAfter: session?.state ?? null,
      };
      const commit = { ...logged, seq: appendEvent(this.db, logged), before, session, taken };
      this.undelivered.push(commit);
      return commit;
    });
  }

  /** Makes several writes and events one commit. If `work` throws, nothing is stored and nothing is delivered. */
  transaction<Result>(work: () => Result): Result {
    const queued = this.undelivered.length;
    let result: Result;
    try {
      result = this.db.$client.transaction(work).immediate();
    } catch (error) {
      this.undelivered.length = queued;
      throw error;
    }
    if (!this.db.$client.inTransaction) this.deliver();
    return result;
  }

  /** Shows every supervised session to the actors again, after a fault kept one of them from acting. */
  revisit(): void {
    this.revisits.next();
  }

  // An event published by a subscriber waits its turn, where a plain Subject would deliver it first.
  private deliver(): void {
    if (this.delivering) return;
    this.delivering = true;
    for (let commit = this.undelivered.shift(); commit; commit = this.undelivered.shift()) this.commits.next(commit);
    this.delivering = false;
  }
}
