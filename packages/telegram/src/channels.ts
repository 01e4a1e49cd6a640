import type { Channel, ChannelSource, Message } from '@acca/notify/channel';
import type { StoredNotice } from '@acca/protocol/notices';
import { oneLine } from '@acca/protocol/text';
import { SECOND } from '@acca/protocol/time';
import { type Button, head, inert, MAX_TEXT_LENGTH, type Reply } from './reply';
import { allowList, botSettings, chatChannelName } from './settings';

/** Telegram asks for at most one message a second in a chat, and twenty a minute in a group. */
const GAPS = { private: SECOND, group: 3 * SECOND };

/** One channel for each allowed chat, so that a chat that blocked the bot keeps nothing from the others. */
export const telegramChannels: ChannelSource = (variables) => {
  const settings = botSettings(variables);
  if (!settings) return [];
  const client = async () => new (await import('./client')).BotClient(settings);
  return allowList(variables).ids.map(
    (chatId): Channel => ({
      name: chatChannelName(chatId),
      showsFolders: true,
      gap: chatId < 0 ? GAPS.group : GAPS.private,
      send: async (message) => (await client()).send(chatId, replyFor(message)),
      check: async () => (await client()).reach(chatId),
    }),
  );
};

/** Names a stored action. The time tells it from a notice of the same number in a store that was started afresh. */
export function actionData({ id, at }: StoredNotice, index: number): string {
  return `n:${id}:${index}:${at.toString(36)}`;
}

export function buttonsOf(notice: StoredNotice, isAmongOthers: boolean): Button[] {
  const whose = isAmongOthers ? `: ${head(oneLine(notice.subject), 24)}` : '';
  return notice.actions.map(({ label }, index) => ({ label: label + whose, data: actionData(notice, index) }));
}

function replyFor({ title, body, urgency, notices }: Message): Reply {
  return {
    text: head(inert(`${title}\n${body}`), MAX_TEXT_LENGTH),
    buttons: notices.map((notice) => buttonsOf(notice, notices.length > 1)).filter((row) => row.length > 0),
    isSilent: urgency === 'quiet',
  };
}
