import { readSecrets } from '@acca/platform/settings/secrets';
import { awaitPairingCommand } from '@acca/protocol/commands/channels';
import { AccaError } from '@acca/protocol/errors';
import { addChannel, getChannel, removeChannel } from '@acca/store/channels';
import type { Actor } from '@acca/supervisor/daemon';
import type { Observable } from 'rxjs';
import { ConfirmGate } from './gate';
import type { Gateway } from './gateway';
import { botSettings, GATEWAY } from './settings';

/**
 * Runs the gateway while a bot is configured. Until then grammy is not loaded. It reads the settings whenever the
 * notifier does, so that no button leaves while nobody polls.
 */
export function telegram(settingsRead$: Observable<void>): Actor {
  return (daemon) => {
    const { bus, db, commands } = daemon;
    const gate = new ConfirmGate(daemon);
    let running: { key: string; stopped: AbortController; gateway: Promise<Gateway> } | null = null;

    const followSettings = (): void => {
      const settings = botSettings(readSecrets());
      const key = JSON.stringify(settings);
      if (running?.key === key) return;
      running?.stopped.abort();
      running = null;
      if (!settings) {
        if (getChannel(db, GATEWAY)) removeChannel(db, GATEWAY);
        return;
      }
      addChannel(db, GATEWAY, null);
      const stopped = new AbortController();
      const gateway = import('./gateway').then(
        ({ Gateway }) => new Gateway(daemon, gate, settings, stopped.signal, followSettings),
      );
      running = { key, stopped, gateway };
    };

    const retry = (): void => {
      const before = running;
      followSettings();
      if (running === before) void running?.gateway.then((gateway) => gateway.retry());
    };

    commands.handle(awaitPairingCommand, async ({ code }, { signal }) => {
      if (!running) throw new AccaError('No bot token is stored. Run: acca telegram setup');
      return (await running.gateway).pairing.await(code, signal);
    });

    followSettings();
    const subscription = gate.start();
    subscription.add(settingsRead$.subscribe(followSettings));
    subscription.add(bus.on('channels.reloaded', 'session.created').subscribe(retry));
    subscription.add(() => running?.stopped.abort());
    return subscription;
  };
}
