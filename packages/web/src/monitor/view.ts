import { DAY, MINUTE } from '@acca/protocol/time';
import type { PublicEvent, PublicSession } from '@acca/protocol/views';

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

export interface MonitorUsage {
  tool: string;
  account: string;
  window: string;
  label: string;
  usedPercent: number | null;
  resetsAt: string | null;
  observedAt: string;
  stale: boolean;
  forecast: { limitAt: string } | null;
  recent: { from: string; to: string; readings: { at: string; usedPercent: number }[] };
}

/** The answer to `GET /api/status`. */
export interface MonitorStatus {
  generatedAt: string;
  daemon: { running: boolean };
  usage: MonitorUsage[];
  sessions: MonitorSession[];
  timelineStart: string;
  /** Resumes made by acca on each of the last seven days, by the start of the local day. Today is last. */
  resumes: { day: string; count: number }[];
  events: PublicEvent[];
}
