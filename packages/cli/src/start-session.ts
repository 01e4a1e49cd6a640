import { setTimeout as delay } from 'node:timers/promises';
import type { Launcher } from '@acca/agents/adapter';
import { recordLaunch } from '@acca/agents/launch-record';
import { startInBackground } from '@acca/platform/background';
import { localCaller } from '@acca/platform/caller';
import { reachDaemon, request } from '@acca/platform/daemon-client';
import { daemonEnvironment } from '@acca/platform/environment';
import { shortId } from '@acca/platform/ids';
import { type NewSession, REGISTER_SESSION, type RegisterSession } from '@acca/protocol/commands/sessions';
import { AccaError } from '@acca/protocol/errors';
import type { LocalSession } from '@acca/protocol/views';
import type { Launch } from '@acca/protocol/wire';

const PATIENCE_MS = 25_000;

export type SessionOptions = Pick<NewSession, 'name' | 'cwd' | 'ask' | 'headless' | 'shareOutput'>;

export interface Prepared {
  hostId: string;
  session: LocalSession;
}

/** Starts a host, and the daemon if need be, and gives them a session. The agent is not started yet. */
export async function prepareSession(adapter: Launcher, launch: Launch, options: SessionOptions): Promise<Prepared> {
  const id = shortId(6);
  const hostId = shortId(10);
  const hostStarted = startInBackground('host', [hostId], daemonEnvironment(process.env));
  const wanted: RegisterSession = {
    ...options,
    id,
    hostId,
    tool: adapter.id,
    profile: adapter.profileOf(launch.env),
    launch: recordLaunch(adapter, launch, id),
  };
  const reached = reachDaemon();
  try {
    const [daemon] = await Promise.all([reached, hostStarted]);
    const session = await Promise.race([
      request(daemon, REGISTER_SESSION, wanted, localCaller()),
      delay(PATIENCE_MS, null, { ref: false }),
    ]);
    if (!session) throw new AccaError('The daemon does not answer. Restart it: acca daemon restart');
    return { hostId, session: session as LocalSession };
  } finally {
    void reached.then(
      (daemon) => daemon.socket.destroy(),
      () => {},
    );
  }
}
