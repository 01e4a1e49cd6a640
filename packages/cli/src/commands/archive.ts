import { callDaemon } from '@acca/platform/daemon-client';
import { archiveCommand } from '@acca/protocol/commands/operations';
import { report } from '../output';
import type { Handler } from '../route';

export const archive: Handler<typeof archiveCommand> = async ({ session, json }) => {
  const { archived } = await callDaemon(archiveCommand, { session });
  const outcome = archived === 0 ? 'Nothing to archive.' : `Archived ${archived} session${archived === 1 ? '' : 's'}.`;
  report(json, { archived }, `${outcome} To see them all: acca status --all`);
};
