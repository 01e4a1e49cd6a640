import { MINUTE } from '@acca/protocol/time';
import type { Database } from '@acca/store/database';
import { readCursor, saveCursor } from '@acca/store/events';

/** Spares an idle daemon a write for each poll. After a restart a press can seem this much older than it is. */
const SAVE_EVERY = 5 * MINUTE;

/** The time before which every update is known to have been dealt with. It dates a button press, which has no date. */
export class Horizon {
  private readonly name: string;
  private at: number;
  private savedAt: number;

  constructor(
    private readonly db: Database,
    botId: number,
  ) {
    this.name = `telegram.${botId}.horizon`;
    this.at = this.savedAt = readCursor(db, this.name) ?? 0;
  }

  /** The oldest that an update which has yet to be dealt with can be. */
  greatestAge(): number {
    return Date.now() - this.at;
  }

  moveTo(at: number): void {
    this.at = at;
    if (Math.abs(at - this.savedAt) < SAVE_EVERY) return;
    saveCursor(this.db, this.name, at);
    this.savedAt = at;
  }
}
