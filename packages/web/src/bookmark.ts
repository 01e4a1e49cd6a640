import type { LoggedEvent } from '@acca/protocol/events';
import type { Database } from '@acca/store/database';
import { latestEvents, readEvents } from '@acca/store/events';

/** How far the log has been read. */
export class Bookmark {
  private last: LoggedEvent | undefined;

  get seq(): number {
    return this.last?.seq ?? 0;
  }

  /** False once the store has been swapped for another, as by a restore, so that what was read no longer counts. */
  holdsIn(db: Database): boolean {
    return !this.last || readEvents(db, { afterSeq: this.last.seq - 1 }, 1)[0]?.at === this.last.at;
  }

  moveToEnd(db: Database): void {
    [this.last] = latestEvents(db, {}, 1);
  }
}
