import type { statusCommand } from '@acca/protocol/commands/sessions';
import { openReader } from '@acca/store/database';
import { readOverview } from '@acca/store/overview';
import { print, printJson } from '../output';
import type { Handler } from '../route';
import { statusLines } from '../status/render';

export const status: Handler<typeof statusCommand> = ({ all = false, json }) => {
  const overview = readOverview(openReader(), { all, now: Date.now() });
  if (json) printJson(overview);
  else print(...statusLines(overview));
};
