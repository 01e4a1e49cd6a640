import { localCaller } from '@acca/platform/caller';
import { callDaemon } from '@acca/platform/daemon-client';
import { handoffCommand } from '@acca/protocol/commands/work';
import { openReader } from '@acca/store/database';
import { handoffLines, readHandoff } from '@acca/work/handoff';
import { print, printJson, report } from '../output';
import type { Handler } from '../route';
import { withLeadToken } from '../team/place';
import { textOrStdin } from './text-input';

export const handoff: Handler<typeof handoffCommand> = async (input) => {
  const caller = localCaller();
  const { plan, next, keep, pending, verify, json } = input;
  if ([plan, next, keep, pending, verify].every((part) => part === undefined)) {
    const latest = readHandoff(openReader(), input, caller);
    if (json) printJson(latest);
    else print(...(latest ? handoffLines(latest) : ['No handoff yet. Save one: acca handoff "PLAN" --next "STEP"']));
    return;
  }
  const saved = await callDaemon(handoffCommand, withLeadToken({ ...input, plan: await textOrStdin(plan) }));
  const reader = saved?.cardId ? `The worker of card ${saved.cardId}` : 'An agent under acca run';
  report(json, saved, `Saved. ${reader} gets it at its start and after compaction.`);
};
