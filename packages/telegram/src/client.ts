import { asFault, busyServer, ChannelFault, SEND_TIMEOUT, UNTIL_MENDED } from '@acca/notify/channel';
import { SECOND } from '@acca/protocol/time';
import type { Update } from 'grammy/types';
// The web build uses Node's own fetch. The other brings node-fetch, which prints a deprecation warning.
import { Api, GrammyError, HttpError } from 'grammy/web';
import type { Reply } from './reply';
import { type BotSettings, refuseBadSettings } from './settings';

export const POLL_SECONDS = 30;
export const POLL_LIMIT = 100;
const UPDATE_KINDS = ['message', 'edited_message', 'callback_query'] as const;

/** When each chat may be written to again after a 429. Notices and replies both keep to it. */
const quietUntil = new Map<number, number>();

type Signal = Parameters<Api['getMe']>[0];

/** Telegram said no, with this status. */
export class Refusal extends ChannelFault {
  constructor(
    readonly status: number,
    { problem, remedy, retryAfter }: ChannelFault,
  ) {
    super(problem, remedy, retryAfter);
  }
}

/** The Bot API through grammy. Every failure leaves as a `ChannelFault`, and so without the token. */
export class BotClient {
  constructor(
    private readonly settings: BotSettings,
    private readonly stopped?: AbortSignal,
  ) {}

  username(): Promise<string> {
    return this.call(async (api, signal) => (await api.getMe(signal)).username);
  }

  /** Fails if a webhook keeps updates from being polled. */
  async refuseWebhook(): Promise<void> {
    if ((await this.call((api, signal) => api.getWebhookInfo(signal))).url) throw webhookFault();
  }

  /** Fails if the bot does not know the chat. */
  async reach(chatId: number): Promise<void> {
    await this.call((api, signal) => api.getChat(chatId, signal));
  }

  updates(offset: number | undefined, seconds: number): Promise<Update[]> {
    const query = { offset, timeout: seconds, limit: POLL_LIMIT, allowed_updates: UPDATE_KINDS };
    return this.call((api, signal) => api.getUpdates(query, signal), seconds);
  }

  async send(chatId: number, { text, quote, buttons = [], isSilent }: Reply): Promise<void> {
    const keyboard = buttons.map((row) => row.map(({ label, data }) => ({ text: label, callback_data: data })));
    const options = {
      link_preview_options: { is_disabled: true },
      disable_notification: isSilent,
      entities: quote ? [{ type: 'pre' as const, offset: text.length + 1, length: quote.length }] : undefined,
      reply_markup: keyboard.length > 0 ? { inline_keyboard: keyboard } : undefined,
    };
    const quietFor = (quietUntil.get(chatId) ?? 0) - performance.now();
    if (quietFor > 0) throw busyServer(429, Math.ceil(quietFor) / SECOND);
    try {
      await this.call((api, signal) => api.sendMessage(chatId, quote ? `${text}\n${quote}` : text, options, signal));
    } catch (error) {
      if (error instanceof Refusal && error.status === 429)
        quietUntil.set(chatId, performance.now() + error.retryAfter);
      throw error;
    }
  }

  async acknowledge(queryId: string): Promise<void> {
    await this.call((api, signal) => api.answerCallbackQuery(queryId, {}, signal));
  }

  async offerCommands(chatId: number, commands: { command: string; description: string }[]): Promise<void> {
    await this.call((api, signal) => api.setMyCommands(commands, { scope: { type: 'chat', chat_id: chatId } }, signal));
  }

  private async call<Result>(use: (api: Api, signal: Signal) => Promise<Result>, heldSeconds = 0): Promise<Result> {
    refuseBadSettings(this.settings);
    const { token, apiRoot } = this.settings;
    try {
      const api = new Api(token, { apiRoot, timeoutSeconds: heldSeconds + SEND_TIMEOUT / SECOND });
      return await use(api, this.stopped as Signal);
    } catch (error) {
      if (error instanceof GrammyError) throw new Refusal(error.error_code, explain(error));
      throw asFault(error instanceof HttpError ? error.error : error);
    }
  }
}

function explain({ error_code: status, description, parameters }: GrammyError): ChannelFault {
  const mend = (problem: string, remedy: string): ChannelFault => new ChannelFault(problem, remedy, UNTIL_MENDED);
  if (status === 429 || status >= 500) return busyServer(status, parameters.retry_after);
  if (status === 401 || status === 404)
    return mend('Telegram does not know this bot token.', 'Run: acca telegram setup');
  if (status === 409 && /webhook/i.test(description)) return webhookFault();
  if (status === 409) {
    return new ChannelFault('Another program polls this bot (409).', 'Stop it, or give each machine a bot of its own.');
  }
  if (parameters.migrate_to_chat_id) {
    return mend('The group became a supergroup, with a new id.', 'Pair it again: acca telegram setup');
  }
  return new ChannelFault(
    `The bot may not write to this chat (${status}).`,
    'Send /start to the bot from it, or take it out of ACCA_TELEGRAM_ALLOW.',
  );
}

function webhookFault(): ChannelFault {
  return new ChannelFault('This bot has a webhook, so it cannot be polled (409).', 'Give acca a bot of its own.');
}
