import { notifyTestCommand, reloadChannelsCommand } from '@acca/protocol/commands/channels';
import { addChannel, allChannels, lastNoticeId, removeChannel } from '@acca/store/channels';
import type { Actor } from '@acca/supervisor/daemon';
import type { ChannelSource, Message } from './channel';
import { composeNotices } from './composer';
import { noteHealth } from './health';
import { Pump } from './pump';
import { configuredChannels } from './sources';

const TEST: Message = {
  title: 'Test notice',
  body: 'acca can reach you here.',
  urgency: 'normal',
  notices: [],
};

/** Tells the owner what happened, on every configured channel. */
export function notifier(extra: ChannelSource): Actor {
  return (daemon) => {
    const { bus, db, commands } = daemon;
    const pumps = new Map<string, Pump>();

    const readSettings = (): void => {
      const wanted = new Map(configuredChannels(extra).map((channel) => [channel.name, channel]));
      const known = allChannels(db).flatMap(({ name, position }) => (position === null ? [] : [name]));
      for (const name of known.filter((name) => !wanted.has(name))) {
        pumps.get(name)?.stop();
        pumps.delete(name);
        removeChannel(db, name);
      }
      for (const [name, channel] of wanted) {
        // A new channel starts with the next notice, not with all that ever happened.
        if (!known.includes(name)) addChannel(db, name, lastNoticeId(db));
        const pump = pumps.get(name) ?? new Pump(daemon, channel);
        pumps.set(name, Object.assign(pump, { channel }));
      }
    };

    const reload = (actor: string): void => {
      readSettings();
      bus.publish({ actor, event: { type: 'channels.reloaded' } });
      for (const pump of pumps.values()) pump.retry();
    };

    commands.handle(reloadChannelsCommand, (_, { caller }) => {
      reload(caller.name);
      return { fromEnvironment: Object.keys(process.env).filter((name) => /^ACCA_/.test(name) && process.env[name]) };
    });

    commands.handle(notifyTestCommand, (_, { caller }) => {
      reload(caller.name);
      const results = [...pumps].map(async ([name, pump]) => {
        const fault = await pump.attempt(TEST);
        noteHealth(daemon, name, fault);
        return { name, ok: !fault, problem: fault?.message ?? null };
      });
      return Promise.all(results);
    });

    readSettings();
    const subscription = composeNotices(daemon, {
      before: readSettings,
      after: () => {
        for (const pump of pumps.values()) pump.wake();
      },
    });
    subscription.add(bus.on('remote.paired').subscribe(readSettings));
    subscription.add(() => {
      for (const pump of pumps.values()) pump.stop();
    });
    return subscription;
  };
}
