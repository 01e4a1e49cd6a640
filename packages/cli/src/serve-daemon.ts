import { setTimeout as delay } from 'node:timers/promises';
import { keepFilesPrivate } from '@acca/platform/background';
import { connectToDaemon } from '@acca/platform/daemon-client';
import { makePrivateFolder, statePath } from '@acca/platform/paths';
import { AccaError } from '@acca/protocol/errors';
import { tryLock } from '@acca/store/lock';

const RIVAL_PATIENCE_MS = 15_000;

/** Becomes the user's one daemon. Returns false if another process already is. */
export async function serveDaemon(): Promise<boolean> {
  keepFilesPrivate();
  makePrivateFolder(statePath());
  const deadline = performance.now() + RIVAL_PATIENCE_MS;
  // The holder of the lock may be starting or stopping, so wait until it answers or lets go.
  while (performance.now() < deadline) {
    const release = tryLock(statePath('daemon.lock'));
    if (release) {
      process.once('exit', release);
      await (await import('./daemon-parts')).runWholeDaemon();
      return true;
    }
    const rival = await connectToDaemon();
    rival?.end();
    if (rival) return false;
    await delay(25);
  }
  throw new AccaError('A daemon is running but does not answer. End it with: acca daemon stop');
}
