import { DAY, MINUTE } from '@acca/protocol/time';
import type { PublicUsage } from '@acca/protocol/usage';
import type { PublicEvent, PublicSession } from '@acca/protocol/views';
import type { WorkSummary } from '@acca/protocol/work-views';

export const SLOT_MS = 5 * MINUTE;
export const SLOTS = DAY / SLOT_MS;

export const PHASE_LETTERS = { working: 'w', waiting: 'p', blocked: 'b', idle: 'i' } as const;
export const NO_PHASE = '.';
export type Phase = keyof typeof PHASE_LETTERS;

export interface TimelineView {
  /** A letter for each slot, oldest first. */
  slots: string;
  workingMs: number;
  waitingMs: number;
  blockedMs: number;
}

export interface MonitorSession extends PublicSession {
  timeline: TimelineView;
}

export interface MonitorUsage extends PublicUsage {
  /** The readings from the window's start, to be drawn up to its reset. Where those are unknown, the last day. */
  recent: { from: string; to: string; readings: { at: string; usedPercent: number }[] };
}

/** The answer to `GET /api/status`. */
export interface MonitorStatus {
  generatedAt: string;
  daemon: { running: boolean };
  usage: MonitorUsage[];
  /** The accounts of open sessions of which no window is known. */
  unknownUsage: Pick<PublicUsage, 'tool' | 'account' | 'fault'>[];
  sessions: MonitorSession[];
  timelineStart: string;
  /** Null when no card is in flight or needs anyone. */
  work: WorkSummary | null;
  /** Resumes made by acca on each of the last seven days, by the start of the local day. Today is last. */
  resumes: { day: string; count: number }[];
  events: PublicEvent[];
}
