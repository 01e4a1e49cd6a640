import { localCaller } from '@acca/platform/caller';
import type { briefCommand } from '@acca/protocol/commands/work';
import { readBrief } from '@acca/work/brief';
import { print, printJson } from '../output';
import type { Handler } from '../route';
import { readSnapshot } from './snapshot';

export const brief: Handler<typeof briefCommand> = (input) => {
  const view = readSnapshot((db) => readBrief(db, input, localCaller()));
  if (input.json) printJson(view);
  else print(view.text || 'This project has no record yet. Start one: acca handoff "PLAN" --next "STEP"');
};
