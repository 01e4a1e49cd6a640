import { MONITOR_PORT, type webCommand } from '@acca/protocol/commands/web';
import { usageError } from '@acca/protocol/errors';
import { monitorSite } from '@acca/web/monitor/site';
import { printJson } from '../output';
import type { Handler } from '../route';
import { serveSite } from '../serve-site';

export const web: Handler<typeof webCommand> = async ({ port, json }) => {
  if (json && port !== undefined) throw usageError('--json serves nothing, so it takes no --port. Give one of them.');
  const site = monitorSite();
  if (json) printJson(site.read({}));
  else await serveSite('Monitor', site, port ?? MONITOR_PORT);
};
