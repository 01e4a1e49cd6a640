import { declareCommand, LOCAL, OWNER, returns } from '../command';
import { jsonField, sessionField } from '../fields';
import type { LocalSession } from '../views';

export const shareCommand = declareCommand({
  name: 'share',
  group: 'Look closer',
  summary: "let Telegram /peek show a session's screen",
  details: 'What looks like a secret is removed first; the rest passes through Telegram.',
  fields: { session: sessionField, off: { kind: 'flag', help: 'stop sharing' }, json: jsonField },
  callers: OWNER,
  result: returns<{ session: LocalSession; shared: boolean }>(),
});

export const notifyStatusCommand = declareCommand({
  name: 'notify status',
  group: 'Operation',
  summary: 'show the channels, their health and what waits to leave',
  fields: { json: jsonField },
  callers: LOCAL,
});

export const notifyTestCommand = declareCommand({
  name: 'notify test',
  group: 'Operation',
  summary: 'read the settings again and send a notice on each channel',
  fields: { json: jsonField },
  callers: OWNER,
  result: returns<{ name: string; ok: boolean; problem: string | null }[]>(),
});

export const notifyNtfyCommand = declareCommand({
  name: 'notify ntfy',
  group: 'Operation',
  summary: 'send notices to a new ntfy topic with a random name',
  fields: {
    server: { kind: 'text', positional: true, placeholder: 'url', help: 'the server (default https://ntfy.sh)' },
    off: { kind: 'flag', help: 'stop sending to ntfy' },
  },
  callers: OWNER,
});

export const telegramSetupCommand = declareCommand({
  name: 'telegram setup',
  group: 'Operation',
  summary: 'store a bot token and pair a chat with a one-time code',
  details: `Make a bot with @BotFather first, one for each machine. The token is read
without echo, or from a pipe. Run this again to pair another person or group.`,
  fields: {},
  callers: OWNER,
});

export const telegramRemoveCommand = declareCommand({
  name: 'telegram remove',
  group: 'Operation',
  summary: 'forget the bot token and every paired chat',
  fields: {},
  callers: OWNER,
});

export const reloadChannelsCommand = declareCommand({
  name: 'channels.reload',
  group: 'Operation',
  summary: "read the channels' settings again",
  fields: { forget: { kind: 'text', help: 'the service whose channels are dropped if their settings are gone' } },
  callers: OWNER,
  hidden: true,
  /** The variables that the daemon has from its environment, where they outrank `.env`. */
  result: returns<{ fromEnvironment: string[] }>(),
});

export const awaitPairingCommand = declareCommand({
  name: 'telegram.pair',
  group: 'Operation',
  summary: 'wait for someone to send the code to the bot, and allow them',
  fields: { code: { kind: 'text', required: true, help: 'the one-time code' } },
  callers: OWNER,
  hidden: true,
  result: returns<{ chatId: number; senderId: number; senderName: string }>(),
});
