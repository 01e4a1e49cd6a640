import { DAY } from '@acca/protocol/time';
import type { Database } from '@acca/store/database';
import { readCursor, saveCursor } from '@acca/store/events';

/** The first update of a bot that has not been dealt with. */
export class Offset {
  private readonly name: string;

  constructor(
    private readonly db: Database,
    botId: number,
  ) {
    this.name = `telegram.${botId}`;
  }

  /**
   * Telegram keeps an update for a day, so an older offset has nothing left to confirm. It could only do harm: after
   * a quiet week the next id is random, and may be lower.
   */
  read(): number | undefined {
    const savedAt = readCursor(this.db, `${this.name}.at`) ?? 0;
    return Date.now() - savedAt < DAY ? (readCursor(this.db, this.name) ?? undefined) : undefined;
  }

  pass(updateId: number): void {
    if (this.read() === updateId + 1) return;
    this.db.$client.transaction(() => {
      saveCursor(this.db, this.name, updateId + 1);
      saveCursor(this.db, `${this.name}.at`, Date.now());
    })();
  }
}
