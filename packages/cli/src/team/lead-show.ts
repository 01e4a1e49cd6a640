import type { leadCommand } from '@acca/protocol/commands/lead';
import { describeLease } from '@acca/protocol/team';
import { openReader } from '@acca/store/database';
import { leadOf, leaseOf } from '@acca/work/team/lead';
import { describeRun, latestRuns, runView } from '@acca/work/team/lead-runs';
import { print, printJson, wrap } from '../output';
import type { Handler } from '../route';
import { rootOf } from './place';

const RUNS_SHOWN = 5;

export const show: Handler<typeof leadCommand> = (input) => {
  const [db, project, now] = [openReader(), rootOf(input), Date.now()];
  const lease = leaseOf(db && leadOf(db, project), now);
  const runs = db ? latestRuns(db, project, RUNS_SHOWN).reverse() : [];
  if (input.json) printJson({ ...lease, runs: runs.map(runView) });
  else print(...wrap(describeLease(lease, now)), ...runs.flatMap((run) => ['', ...wrap(describeRun(run, now))]));
};
