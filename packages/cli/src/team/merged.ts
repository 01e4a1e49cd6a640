import { callDaemon } from '@acca/platform/daemon-client';
import { taskMergedCommand } from '@acca/protocol/commands/evidence';
import { print, printJson } from '../output';
import type { Handler } from '../route';
import { batchLines } from './listing';
import { withLeadToken } from './place';

export const merged: Handler<typeof taskMergedCommand> = async (input) => {
  const { ids, commit, base, batch: id, metric, why, decision } = input;
  if (!ids?.length && !(commit ?? base ?? id ?? metric ?? why ?? decision)) {
    return (await import('./evidence-show')).listBatches(input);
  }
  const batch = await callDaemon(taskMergedCommand, withLeadToken(input));
  if (input.json) printJson(batch);
  else print(...batchLines(batch), ...(batch.added ? [] : ['It was recorded already.']));
};
