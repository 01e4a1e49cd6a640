import { readSecrets } from '@acca/platform/settings/secrets';
import { awaitPairingCommand, shareCommand } from '@acca/protocol/commands/channels';
import { AccaError } from '@acca/protocol/errors';
import type { Session } from '@acca/protocol/session';
import { localSession } from '@acca/protocol/views';
import { addChannel, getChannel, removeChannel } from '@acca/store/channels';
import { resolveSession } from '@acca/store/sessions';
import type { Actor } from '@acca/supervisor/daemon';
import { ConfirmGate } from './gate';
import type { Gateway } from './gateway';
import { botSettings, GATEWAY } from './settings';

/** Runs the gateway while a bot is configured. Until then grammy is not loaded. */
export const telegram: Actor = (daemon) => {
  const { bus, db, commands } = daemon;
  const gate = new ConfirmGate(daemon);
  let running: { key: string; stopped: AbortController; gateway: Promise<Gateway> } | null = null;

  const followSettings = (): void => {
    const settings = botSettings(readSecrets());
    const key = JSON.stringify(settings);
    if (running?.key === key) {
      void running.gateway.then((gateway) => gateway.retry());
      return;
    }
    running?.stopped.abort();
    running = null;
    if (!settings) {
      if (getChannel(db, GATEWAY)) removeChannel(db, GATEWAY);
      return;
    }
    addChannel(db, GATEWAY, null);
    const stopped = new AbortController();
    const gateway = import('./gateway').then(({ Gateway }) => new Gateway(daemon, gate, settings, stopped.signal));
    running = { key, stopped, gateway };
  };

  commands.handle(awaitPairingCommand, async ({ code }, { signal }) => {
    if (!running) throw new AccaError('No bot token is stored. Run: acca telegram setup');
    return (await running.gateway).pairing.await(code, signal);
  });

  commands.handle(shareCommand, ({ session: wanted, off = false }, { caller }) => {
    const shared = !off;
    const { session } = bus.publish({
      actor: caller.name,
      sessionId: resolveSession(db, wanted).id,
      event: { type: 'output.shared', shared },
      columns: { shareOutput: shared },
    });
    return { session: localSession(session as Session, Date.now()), shared };
  });

  followSettings();
  const subscription = gate.start();
  subscription.add(bus.on('channels.reloaded', 'session.created').subscribe(followSettings));
  subscription.add(() => running?.stopped.abort());
  return subscription;
};
