import { badSetting, ChannelFault, urlOf, type Variables } from '@acca/notify/channel';

export const TOKEN_FORM = /^\d{1,16}:[\w-]{1,100}$/;

const OFFICIAL_ROOT = 'https://api.telegram.org';
const ID_FORM = /^-?[1-9]\d{0,15}$/;

export interface BotSettings {
  token: string;
  apiRoot: string;
}

export interface AllowList {
  ids: number[];
  /** Set if the list is empty or an entry is no id. Such an entry allows nobody, and the others hold. */
  fault: ChannelFault | null;
}

/** Null unless Telegram is configured. */
export function botSettings({ ACCA_TELEGRAM_TOKEN, ACCA_TELEGRAM_API_ROOT }: Variables): BotSettings | null {
  if (!ACCA_TELEGRAM_TOKEN) return null;
  const apiRoot = (ACCA_TELEGRAM_API_ROOT || OFFICIAL_ROOT).trim().replace(/\/+$/, '');
  return { token: ACCA_TELEGRAM_TOKEN.trim(), apiRoot };
}

export function refuseBadSettings({ token, apiRoot }: BotSettings): void {
  if (!TOKEN_FORM.test(token)) throw badSetting('ACCA_TELEGRAM_TOKEN', 'a bot token: digits, a colon, then letters');
  if (!urlOf(apiRoot, ['http', 'https'])) throw badSetting('ACCA_TELEGRAM_API_ROOT', 'an http or https address');
}

export function allowList({ ACCA_TELEGRAM_ALLOW = '' }: Variables): AllowList {
  const entries = ACCA_TELEGRAM_ALLOW.split(/[\s,;]+/).filter(Boolean);
  const ids = [...new Set(entries.filter((entry) => ID_FORM.test(entry)).map(Number))];
  if (entries.length === 0) {
    return { ids, fault: new ChannelFault('Nobody is allowed to use the bot.', 'Pair a chat: acca telegram setup') };
  }
  const isSound = entries.every((entry) => ID_FORM.test(entry));
  return { ids, fault: isSound ? null : badSetting('ACCA_TELEGRAM_ALLOW', 'a list of numeric ids (no @names)') };
}

/** The channel of one chat. The gateway's own health is under `GATEWAY`. */
export function chatChannelName(chatId: number): string {
  return `telegram ${chatId}`;
}

export const GATEWAY = 'telegram';
