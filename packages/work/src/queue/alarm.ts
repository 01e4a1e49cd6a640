import { SECOND } from '@acca/protocol/time';

export const NEVER = Number.POSITIVE_INFINITY;

/** Timers stand still in sleep, so the wall clock, and nothing else, is read this often while the alarm is set. */
const CLOCK_CHECK_MS = 5 * SECOND;

/** A gap this long between two readings means that the machine slept. */
const SLEEP_GAP_MS = 30 * SECOND;

/** Rings when the wall clock reaches a time, or when the machine wakes before that. */
export class Alarm {
  private timer: NodeJS.Timeout | undefined;
  private setAt = 0;

  constructor(private readonly ring: () => void) {}

  /** Whether the clock has gone unwatched since it was last set. */
  wasAway(): boolean {
    return Date.now() - this.setAt > SLEEP_GAP_MS;
  }

  set(dueAt: number): void {
    clearTimeout(this.timer);
    this.setAt = Date.now();
    if (dueAt === NEVER) return;
    const check = (): void => (Date.now() >= dueAt || this.wasAway() ? this.ring() : this.set(dueAt));
    this.timer = setTimeout(check, Math.min(Math.max(0, dueAt - this.setAt), CLOCK_CHECK_MS));
  }
}
