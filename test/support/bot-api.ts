import type { IncomingMessage, ServerResponse } from 'node:http';
import { HttpMock } from './http-mock';
import { until } from './until';

export const BOT_TOKEN = `4242:${'dummy-bot-token-'.repeat(2)}`;
export const OWNER = 1001;

/** Telegram lets a short burst through, and then holds a chat to about one message a second. */
const BURST = 25;

export interface SentMessage {
  at: number;
  chatId: number;
  text: string;
  /** The part that is a code block. */
  quote: string | null;
  buttons: { text: string; callback_data: string }[];
  isSilent: boolean;
}

export interface Sender {
  from?: number;
  chat?: number;
}

export interface Failure {
  error_code: number;
  description: string;
  parameters?: { retry_after: number };
}

// biome-ignore lint/suspicious/noExplicitAny: the fields of a request are whatever the client sent
type Payload = Record<string, any>;

const refusal = (error_code: number, description: string): Failure => ({ error_code, description });

/** A small Bot API server that holds long polls and enforces the documented limits. */
export class BotApi extends HttpMock {
  readonly sent: SentMessage[] = [];
  readonly calls: { method: string; at: number; payload: Payload; status: number }[] = [];
  /** Decides a call's fate before the server does. */
  fail: (method: string, payload: Payload) => Failure | null = () => null;
  webhook = '';
  nextUpdateId = 500;
  private updates: Payload[] = [];
  private readonly liveQueries = new Set<string>();
  private readonly allowances = new Map<number, { left: number; at: number }>();
  private endPoll: ((failure?: Failure) => void) | null = null;

  /** What acca needs in its environment to use this server. */
  variables(allow: number[] = [OWNER]): Record<string, string> {
    return { ACCA_TELEGRAM_TOKEN: BOT_TOKEN, ACCA_TELEGRAM_API_ROOT: this.url, ACCA_TELEGRAM_ALLOW: allow.join(',') };
  }

  get isPolled(): boolean {
    return this.endPoll !== null;
  }

  say(text: string, sender: Sender = {}, extra: Payload = {}): void {
    const { from, chat } = parties(sender);
    this.push({ message: { message_id: this.nextUpdateId, date: seconds(), from, chat, text, ...extra } });
  }

  edit(text: string, sender: Sender = {}): void {
    this.push({ edited_message: { message_id: 1, date: seconds(), edit_date: seconds(), ...parties(sender), text } });
  }

  /** Telegram refuses the answer to a press that `isOld`, which it does within seconds. */
  press(data: string, sender: Sender = {}, { isOld = false } = {}): void {
    const { from, chat } = parties(sender);
    const id = `query-${this.nextUpdateId}`;
    if (!isOld) this.liveQueries.add(id);
    this.push({ callback_query: { id, from, chat_instance: '1', data, message: { message_id: 1, date: 1, chat } } });
  }

  /** Says something, and returns the first message after it that is no notice. */
  ask(text: string, sender: Sender = {}, extra: Payload = {}): Promise<SentMessage> {
    return this.replyTo(() => this.say(text, sender, extra));
  }

  /** Presses the button of that label, and returns the reply. */
  tap(message: SentMessage, label: string, sender: Sender = {}): Promise<SentMessage> {
    return this.replyTo(() => this.press(dataOf(message, label), sender));
  }

  replyTo(act: () => void): Promise<SentMessage> {
    const from = this.sent.length;
    act();
    const replies = () => this.calls.filter(({ method, status }) => method === 'sendMessage' && status === 200);
    // Only a notice says whether it is silent.
    const isReply = (index: number): boolean => replies()[index]?.payload.disable_notification === undefined;
    return this.find('a reply', (_, index) => index >= from && isReply(index));
  }

  receives(pattern: RegExp, count = 1): Promise<SentMessage> {
    return this.find(String(pattern), (message) => message === this.matching(pattern)[count - 1]);
  }

  matching(pattern: RegExp): SentMessage[] {
    return this.sent.filter(({ text }) => pattern.test(text));
  }

  /** Resolves once every update has been fetched and confirmed. */
  async drained(): Promise<void> {
    await until('the updates confirmed', () => this.updates.length === 0 && this.isPolled);
  }

  protected serve(request: IncomingMessage, body: string, response: ServerResponse): void {
    const [, token, method = ''] = /^\/bot([^/]*)\/(\w+)$/.exec(request.url ?? '') ?? [];
    const payload: Payload = JSON.parse(body || '{}');
    const call = { method, payload, at: performance.now(), status: 0 };
    this.calls.push(call);
    const answer = (outcome: unknown): void => {
      const failure = (outcome as Failure).error_code ? (outcome as Failure) : null;
      call.status = failure?.error_code ?? 200;
      response.writeHead(call.status, { 'content-type': 'application/json' });
      response.end(JSON.stringify(failure ? { ok: false, ...failure } : { ok: true, result: outcome }));
    };
    const failure = token === BOT_TOKEN ? this.fail(method, payload) : refusal(401, 'Unauthorized');
    if (!failure && method === 'getUpdates') this.poll(payload, answer, response);
    else answer(failure ?? this.result(method, payload));
  }

  private result(method: string, payload: Payload): unknown {
    switch (method) {
      case 'getMe':
        return { id: 4242, is_bot: true, first_name: 'acca', username: 'acca_test_bot' };
      case 'getWebhookInfo':
        return { url: this.webhook };
      case 'getChat':
        return chatOf(payload.chat_id);
      case 'sendMessage':
        return this.accept(payload);
      case 'answerCallbackQuery':
        return this.liveQueries.delete(payload.callback_query_id) || refusal(400, 'Bad Request: query is too old');
      case 'setMyCommands': {
        const isSound = payload.commands.every(({ command }: Payload) => /^[a-z\d_]{1,32}$/.test(command));
        return isSound || refusal(400, 'Bad Request: BOT_COMMAND_INVALID');
      }
      default:
        return refusal(404, 'Not Found');
    }
  }

  private accept({ chat_id: chatId, text, entities = [], reply_markup, disable_notification }: Payload): unknown {
    const buttons: SentMessage['buttons'] = reply_markup?.inline_keyboard.flat() ?? [];
    const [block] = entities;
    if (!text?.trim()) return refusal(400, 'Bad Request: message text is empty');
    if (text.length > 4096) return refusal(400, 'Bad Request: message is too long');
    if (!text.isWellFormed()) return refusal(400, 'Bad Request: strings must be encoded in UTF-8');
    if (block && block.offset + block.length > text.length) return refusal(400, "Bad Request: can't parse entities");
    if (buttons.some(({ callback_data: data }) => !data || Buffer.byteLength(data) > 64)) {
      return refusal(400, 'Bad Request: BUTTON_DATA_INVALID');
    }
    const at = performance.now();
    const before = this.allowances.get(chatId) ?? { left: BURST, at };
    const left = Math.min(BURST, before.left + (at - before.at) / 1000);
    if (left < 1) return { ...refusal(429, 'Too Many Requests: retry after 1'), parameters: { retry_after: 1 } };
    this.allowances.set(chatId, { left: left - 1, at });
    const quote = block?.type === 'pre' ? text.slice(block.offset, block.offset + block.length) : null;
    this.sent.push({ at, chatId, text, quote, buttons, isSilent: disable_notification === true });
    return { message_id: this.sent.length, date: seconds(), chat: chatOf(chatId), text };
  }

  private poll(
    { offset = 0, timeout = 0, limit = 100 }: Payload,
    answer: (outcome: unknown) => void,
    response: ServerResponse,
  ): void {
    if (this.webhook) return answer(refusal(409, "Conflict: can't use getUpdates method while webhook is active"));
    this.endPoll?.(refusal(409, 'Conflict: terminated by other getUpdates request'));
    this.updates = this.updates.filter(({ update_id }) => update_id >= offset);
    if (this.updates.length > 0 || timeout === 0) return answer(this.updates.slice(0, limit));
    const release = (): void => {
      clearTimeout(timer);
      if (this.endPoll === end) this.endPoll = null;
    };
    const end = (failure?: Failure): void => {
      release();
      answer(failure ?? this.updates.slice(0, limit));
    };
    const timer = setTimeout(end, timeout * 1000);
    this.endPoll = end;
    response.once('close', release);
  }

  private push(update: Payload): void {
    this.updates.push({ update_id: this.nextUpdateId++, ...update });
    this.endPoll?.();
  }

  private find(what: string, fits: (message: SentMessage, index: number) => boolean): Promise<SentMessage> {
    const story = () => `${what} among:\n${this.sent.map(({ text }) => text).join('\n--\n')}`;
    return until(story, () => this.sent.find(fits));
  }
}

export function dataOf({ buttons }: SentMessage, label: string): string {
  const button = buttons.find(({ text }) => text === label);
  if (!button) throw new Error(`No button "${label}" among ${JSON.stringify(buttons)}`);
  return button.callback_data;
}

function parties({ from = OWNER, chat = from }: Sender) {
  return { from: { id: from, is_bot: false, first_name: `User ${from}` }, chat: chatOf(chat) };
}

function chatOf(id: number) {
  return { id, type: id < 0 ? 'supergroup' : 'private' };
}

function seconds(): number {
  return Math.floor(Date.now() / 1000);
}
