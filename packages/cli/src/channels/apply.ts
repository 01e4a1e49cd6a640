import { callDaemon } from '@acca/platform/daemon-client';
import { saveSecrets } from '@acca/platform/settings/secrets';
import { reloadChannelsCommand } from '@acca/protocol/commands/channels';
import { AccaError } from '@acca/protocol/errors';

/** Stores a service's changes in `.env` and has the daemon take them up. */
export async function applySecrets(service: string, changes: Record<string, string | null>): Promise<void> {
  await refuseIfOutranked(Object.keys(changes));
  saveSecrets(changes);
  await callDaemon(reloadChannelsCommand, { forget: service });
}

/** A variable of the daemon's outranks the file, so a change there would seem to work and do nothing. */
export async function refuseIfOutranked(names: string[]): Promise<void> {
  const { fromEnvironment } = await callDaemon(reloadChannelsCommand, {});
  const name = names.find((wanted) => fromEnvironment.includes(wanted));
  if (!name) return;
  throw new AccaError(
    `The daemon has ${name} in its environment, which outranks .env. Change it there, or unset it, run acca daemon restart and try again.`,
  );
}
