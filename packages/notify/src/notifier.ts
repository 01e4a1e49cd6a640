import { secretsPath } from '@acca/platform/settings/secrets';
import { readTextFile } from '@acca/platform/text-file';
import { notifyTestCommand, reloadChannelsCommand } from '@acca/protocol/commands/channels';
import { addChannel, allChannels, getChannel, lastNoticeId, removeChannel } from '@acca/store/channels';
import type { Actor } from '@acca/supervisor/daemon';
import { ChannelFault, type ChannelSource, type Message } from './channel';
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

const SETTINGS_GONE = new ChannelFault(
  'Its settings are gone, so its notices wait.',
  'Put them back or, to forget the channel, run: acca notify test',
);

/** Tells the owner what happened, on every configured channel. */
export function notifier(extra: ChannelSource, onSettingsRead: () => void): Actor {
  return (daemon) => {
    const { bus, db, commands } = daemon;
    const pumps = new Map<string, Pump>();

    const outlets = (): string[] => allChannels(db).flatMap(({ name, position }) => (position === null ? [] : [name]));

    const readSettings = (): void => {
      const wanted = new Map(configuredChannels(extra).map((channel) => [channel.name, channel]));
      const known = outlets();
      for (const name of [...known, ...pumps.keys()].filter((name) => !wanted.has(name))) {
        pumps.get(name)?.stop();
        pumps.delete(name);
        // A daemon started from another shell may only lack a variable. Old pop-ups, though, are of no use to anyone.
        if (name === 'desktop') removeChannel(db, name);
        else noteHealth(daemon, name, SETTINGS_GONE);
      }
      for (const [name, channel] of wanted) {
        // A new channel starts with the next notice, not with all that ever happened.
        if (!known.includes(name)) addChannel(db, name, lastNoticeId(db));
        else if (getChannel(db, name)?.problem === SETTINGS_GONE.message) noteHealth(daemon, name, null);
        const pump = pumps.get(name) ?? new Pump(daemon, channel, readSettings);
        pumps.set(name, Object.assign(pump, { channel }));
      }
      onSettingsRead();
    };

    const reload = (actor: string, mayForget: (name: string) => boolean): void => {
      // A file that cannot be read looks like one without channels, so its fault is raised before any is forgotten.
      readTextFile(secretsPath());
      const wanted = configuredChannels(extra).map(({ name }) => name);
      for (const name of outlets().filter((name) => !wanted.includes(name) && mayForget(name))) removeChannel(db, name);
      readSettings();
      bus.publish({ actor, event: { type: 'channels.reloaded' } });
      for (const pump of pumps.values()) pump.retry();
    };

    commands.handle(reloadChannelsCommand, ({ forget }, { caller }) => {
      reload(caller.name, (name) => name.split(' ')[0] === forget);
      return { fromEnvironment: Object.keys(process.env).filter((name) => /^ACCA_/.test(name) && process.env[name]) };
    });

    commands.handle(notifyTestCommand, (_, { caller }) => {
      reload(caller.name, () => true);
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
