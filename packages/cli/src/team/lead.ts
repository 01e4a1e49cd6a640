import { localCaller } from '@acca/platform/caller';
import { callDaemon } from '@acca/platform/daemon-client';
import {
  leadClearCommand,
  leadReleaseCommand,
  type leadRunCommand,
  leadTakeCommand,
} from '@acca/protocol/commands/lead';
import { AccaError } from '@acca/protocol/errors';
import { describeLease } from '@acca/protocol/team';
import { formatLocalTime } from '@acca/protocol/time';
import { folderFor } from '@acca/work/project';
import { forgetLeadToken, keepLeadToken } from '@acca/work/team/lead-token';
import { endRunRequest, startRunRequest } from '@acca/work/team/requests';
import { printJson, report, warn } from '../output';
import type { Handler } from '../route';
import { findProgram, recordOutcome, runProgram } from './child';
import { rootOf, withLeadToken } from './place';

export const take: Handler<typeof leadTakeCommand> = async (given) => {
  const input = withLeadToken(given);
  const lease = await callDaemon(leadTakeCommand, input);
  if ('lapsedAt' in lease) {
    forgetLeadToken(rootOf(input), input, input.token);
    const at = formatLocalTime(lease.lapsedAt, Date.now(), { seconds: true });
    const without = given.token || process.env.ACCA_LEAD_TOKEN ? ', without the old token' : '';
    throw new AccaError(`Your lead expired at ${at} and cannot be renewed. Take it anew${without}: acca lead take`);
  }
  keepLeadToken(rootOf(input), input, lease.token, lease.sharedWith);
  const shared = lease.sharedWith ? ` Shared with session ${lease.sharedWith}.` : '';
  report(input.json, lease, `${lease.renewed ? 'Renewed' : 'Taken'}. ${describeLease(lease, Date.now())}${shared}`);
};

export const release: Handler<typeof leadReleaseCommand> = async (given) => {
  const input = withLeadToken(given);
  const lease = await callDaemon(leadReleaseCommand, input);
  forgetLeadToken(rootOf(input), input, input.token);
  const next = lease.state === 'off' ? '' : ', or end guarding: acca lead release --off';
  report(input.json, lease, describeLease(lease, Date.now()) + next);
};

export const run: Handler<typeof leadRunCommand> = async (input) => {
  const program = findProgram(input.command, folderFor(input, localCaller()));
  // The command may remove the folder that it runs in, as when it cleans a worktree up.
  const place = { directory: rootOf(input), as: input.as };
  const { id } = await callDaemon(startRunRequest, { ...withLeadToken(input), pid: process.pid });
  const { exitCode, finished } = await runProgram(program, input.json);
  if (finished) await recordOutcome(endRunRequest, { ...place, id, exitCode });
  else warn(`Run ${id} was cut short. See what it did, then: acca lead clear ${id} --why TEXT`);
  if (input.json) printJson({ id, state: finished ? 'ended' : 'interrupted', exitCode });
  return finished ? exitCode : exitCode || 1;
};

export const clear: Handler<typeof leadClearCommand> = async (input) => {
  const cleared = await callDaemon(leadClearCommand, withLeadToken(input));
  report(input.json, cleared, `Cleared ${cleared.id}. It was not replayed.`);
};
