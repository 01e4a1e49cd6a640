import { isRunning } from '@acca/platform/processes';
import { oneLine } from '@acca/protocol/text';
import { formatLocalTime, isoTime } from '@acca/protocol/time';
import type { Database } from '@acca/store/database';
import { leadRuns } from '@acca/store/schema/team';
import { desc, eq } from 'drizzle-orm';
import { commandText } from './command-text';

export type LeadRun = typeof leadRuns.$inferSelect;

/** Newest first. Runs are serial, so only the newest can lack an end. */
export function latestRuns(db: Database, project: string, limit: number): LeadRun[] {
  return db.select().from(leadRuns).where(eq(leadRuns.project, project)).orderBy(desc(leadRuns.seq)).limit(limit).all();
}

export function stateOfRun(run: LeadRun): 'running' | 'interrupted' | 'ended' | 'cleared' {
  if (run.endedAt === null) return isRunning(run.process) ? 'running' : 'interrupted';
  return run.clearedBy === null ? 'ended' : 'cleared';
}

export function describeRun(run: LeadRun, now: number): string {
  const command = oneLine(commandText(run.command)).slice(0, 200);
  const outcomes = {
    running: 'is still running.',
    interrupted: `has no recorded end, and will not be replayed. See what it did, then: acca lead clear ${run.id} --why TEXT`,
    ended: `ended with exit code ${run.exitCode}.`,
    cleared: `was cleared by ${run.clearedBy}: ${run.clearedWhy}`,
  };
  const start = `started by ${run.author} at ${formatLocalTime(run.startedAt, now)}`;
  return `Run ${run.id} (${command}), ${start}, ${outcomes[stateOfRun(run)]}`;
}

export function runView(run: LeadRun) {
  const { id, command, author, fence, startedAt, endedAt, exitCode, clearedBy, clearedWhy } = run;
  const times = { startedAt: isoTime(startedAt), endedAt: isoTime(endedAt) };
  return { id, state: stateOfRun(run), command, author, fence, ...times, exitCode, clearedBy, clearedWhy };
}
