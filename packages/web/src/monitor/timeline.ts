import { type SessionState, STATUS_OF_STATE } from '@acca/protocol/session';
import type { Activity } from '@acca/protocol/signals';
import type { Turning } from '@acca/store/history';
import { NO_PHASE, PHASE_LETTERS, type Phase, SLOT_MS, SLOTS, type TimelineView } from './view';

type Spent = Readonly<Record<Phase, number>>;

const NOTHING_SPENT: Spent = { working: 0, waiting: 0, blocked: 0, idle: 0 };

/** The start of the oldest slot. The newest holds `now`. */
export function timelineStart(now: number): number {
  return (Math.floor(now / SLOT_MS) - SLOTS + 1) * SLOT_MS;
}

/** How a session spent the last day. It keeps sums per slot, so its size does not depend on how much happened. */
export class Timeline {
  private readonly slots = new Map<number, Spent>();
  private activity: Activity = 'idle';
  private phase: Phase | null = null;
  private since = 0;

  note({ at, state, activity }: Omit<Turning, 'sessionId'>, now: number): void {
    // A signal from a host's spool can be older than the event before it, and a clock can be set back.
    const until = Math.max(this.since, Math.min(at, now));
    const first = Math.max(timelineStart(now), this.since - (this.since % SLOT_MS));
    for (let start = first; this.phase && start < until; start += SLOT_MS)
      this.slots.set(start, this.spentIn(start, until));
    this.since = until;
    this.activity = activity ?? this.activity;
    this.phase = state && phaseOf(state, this.activity);
  }

  view(now: number): TimelineView {
    const first = timelineStart(now);
    for (const start of this.slots.keys()) if (start < first) this.slots.delete(start);
    const view = { slots: '', workingMs: 0, waitingMs: 0, blockedMs: 0 };
    for (let start = first; start <= now; start += SLOT_MS) {
      const spent = this.spentIn(start, now);
      view.slots += letterFor(spent);
      view.workingMs += spent.working;
      view.waitingMs += spent.waiting;
      view.blockedMs += spent.blocked;
    }
    return view;
  }

  /** The slot's sums, with the present phase counted up to `until`. */
  private spentIn(start: number, until: number): Spent {
    const spent = this.slots.get(start) ?? NOTHING_SPENT;
    const more = Math.min(until, start + SLOT_MS) - Math.max(this.since, start);
    return this.phase && more > 0 ? { ...spent, [this.phase]: spent[this.phase] + more } : spent;
  }
}

function phaseOf(state: SessionState, activity: Activity): Phase | null {
  switch (STATUS_OF_STATE[state]) {
    case 'RUNNING':
    case 'RESUMED':
      return activity === 'permission' ? 'blocked' : activity;
    case 'LIMIT_HIT':
    case 'WAITING':
      return 'waiting';
    case 'BLOCKED':
    case 'FAILED':
      return 'blocked';
    default:
      return null;
  }
}

// Idle time counts last, so that a short turn still shows.
function letterFor({ working, waiting, blocked, idle }: Spent): string {
  const most = Math.max(working, waiting, blocked);
  if (most === 0) return idle > 0 ? PHASE_LETTERS.idle : NO_PHASE;
  return PHASE_LETTERS[most === blocked ? 'blocked' : most === waiting ? 'waiting' : 'working'];
}
