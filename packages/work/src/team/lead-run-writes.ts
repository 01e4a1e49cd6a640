import { shortId } from '@acca/platform/ids';
import { identify } from '@acca/platform/processes';
import type { InputOf } from '@acca/protocol/command';
import type { leadClearCommand } from '@acca/protocol/commands/lead';
import { AccaError } from '@acca/protocol/errors';
import { leadRuns } from '@acca/store/schema/team';
import { eq } from 'drizzle-orm';
import { filledIn } from './input';
import { leadOf, requireLead } from './lead';
import { describeRun, type LeadRun, latestRuns, stateOfRun } from './lead-runs';
import type { endRunRequest, startRunRequest } from './requests';
import type { Write } from './write';

export function startRun(write: Write, { command, pid, token }: InputOf<typeof startRunRequest>): { id: string } {
  const { db, project, caller, now, publish } = write;
  requireLead(db, project, token, now);
  const open = openRun(write);
  if (open) throw new AccaError(`Runs go one at a time. ${describeRun(open, now)}`);
  const lead = leadOf(db, project);
  const id = `run-${shortId(6)}`;
  const fence = lead?.guarding ? lead.fence : null;
  db.insert(leadRuns)
    .values({ project, id, command, author: caller.name, fence, process: identify(pid), startedAt: now })
    .run();
  publish({ type: 'lead.run.started', runId: id });
  return { id };
}

/** It needs no token: the end is a fact, even if the lease ran out on the way. */
export function endRun(write: Write, { id, exitCode }: InputOf<typeof endRunRequest>): void {
  const { db, now, publish } = write;
  const open = openRun(write);
  if (open?.id !== id) return;
  db.update(leadRuns).set({ endedAt: now, exitCode }).where(eq(leadRuns.seq, open.seq)).run();
  publish({ type: 'lead.run.ended', runId: id, exitCode });
}

export function clearRun(write: Write, { id, why, token }: InputOf<typeof leadClearCommand>): { id: string } {
  const { db, project, caller, now, publish } = write;
  requireLead(db, project, token, now);
  const open = openRun(write);
  if (!open) throw new AccaError('Every run has a recorded end, so there is nothing to clear. See: acca lead');
  if (open.id !== id) throw new AccaError(`That is not the open run's exact id. ${describeRun(open, now)}`);
  if (stateOfRun(open) === 'running') {
    throw new AccaError(`Run ${id} is still running. Wait for it, or end process ${open.process.pid}.`);
  }
  const cleared = { endedAt: now, clearedBy: caller.name, clearedWhy: filledIn(why, '--why') };
  db.update(leadRuns).set(cleared).where(eq(leadRuns.seq, open.seq)).run();
  publish({ type: 'lead.run.cleared', runId: id });
  return { id };
}

function openRun({ db, project }: Write): LeadRun | undefined {
  return latestRuns(db, project, 1).find(({ endedAt }) => endedAt === null);
}
