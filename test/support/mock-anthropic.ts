import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text as readBody } from 'node:stream/consumers';
import { setTimeout as delay } from 'node:timers/promises';

const HOUR_S = 3600;

const PLAIN_ERRORS = {
  transient: { status: 429, type: 'rate_limit_error', message: 'Rate limited' },
  overloaded: { status: 529, type: 'overloaded_error', message: 'Overloaded' },
  unauthorized: { status: 401, type: 'authentication_error', message: 'Invalid bearer token' },
  no_credit: {
    status: 400,
    type: 'invalid_request_error',
    message: 'Your credit balance is too low to access the Anthropic API.',
  },
};
const QUOTA_ERROR = {
  status: 429,
  type: 'rate_limit_error',
  message: "This request would exceed your account's rate limit.",
};

/** How each state of the account changes the quota headers of a healthy one. */
const QUOTA_STATES = {
  ok: {},
  warning: {
    status: 'allowed_warning',
    '5h-status': 'allowed_warning',
    '5h-utilization': 0.92,
    '5h-surpassed-threshold': 0.9,
  },
  overage: {
    status: 'rejected',
    '5h-status': 'rejected',
    '5h-utilization': 1,
    'overage-status': 'allowed',
    'overage-disabled-reason': null,
  },
  limit: { status: 'rejected', '5h-status': 'rejected', '5h-utilization': 1 },
  out_of_credits: {
    status: 'rejected',
    '5h-status': 'rejected',
    '5h-utilization': 1,
    'overage-disabled-reason': 'out_of_credits',
  },
  spend_cap: {
    status: 'rejected',
    '5h-status': 'rejected',
    '5h-utilization': 1,
    'overage-disabled-reason': 'org_level_disabled_until',
  },
};
const SERVED = ['ok', 'warning', 'overage'];

export type Condition = keyof typeof PLAIN_ERRORS | keyof typeof QUOTA_STATES | 'dropped';

export interface Turn {
  at: number;
  conversationId: string;
  /** What the user last said, or `[tool result]`. */
  prompt: string;
  model: string;
  messages: number;
  served: boolean;
  token: string;
  /** The whole request, for checks on what reached the provider. */
  body: string;
}

type Block = { type: string; text?: string };

/**
 * Enough of the Messages API to take the real Claude Code into a limit. Words in a prompt script the reply:
 * `SAY text`, `SLOW seconds`, `RUN command` for a Bash call and `TOOL Name {json}` for any other.
 */
export class MockAnthropic {
  /** The requests of agent turns. Side requests, such as for a title, carry no tools and are left out. */
  readonly turns: Turn[] = [];
  /** Lets a test answer one request differently from the rest. */
  override: (prompt: string) => Condition | undefined = () => undefined;
  private condition: Condition = 'ok';
  private seconds: number | null = null;
  private resetAt = Number.POSITIVE_INFINITY;
  private replies = 0;
  private readonly server = createServer(
    (request, response) => void this.answer(request, response).catch(() => response.destroy()),
  );

  async listen(): Promise<this> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    return this;
  }

  get url(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  get served(): Turn[] {
    return this.turns.filter((turn) => turn.served);
  }

  /** The end of the present condition, in milliseconds. */
  get reset(): number {
    return this.resetAt * 1000;
  }

  /** The condition lasts that long from the first turn that meets it, so that a slow start cannot miss it. */
  set(condition: Condition, seconds = HOUR_S): void {
    this.condition = condition;
    this.seconds = seconds;
    this.resetAt = Number.POSITIVE_INFINITY;
  }

  dispose(): void {
    this.server.closeAllConnections();
    this.server.close();
  }

  private async answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const raw = await readBody(request);
    const path = request.url?.split('?')[0];
    if (path === '/v1/messages/count_tokens') return sendJson(response, 200, { input_tokens: 10 });
    if (path !== '/v1/messages')
      return sendJson(response, 404, { type: 'error', error: { type: 'not_found_error', message: 'Not found' } });
    const body = JSON.parse(raw);
    const isTurn = body.tools?.length > 0;
    const prompt = isTurn ? promptOf(body.messages) : '';
    if (isTurn && this.seconds !== null) {
      this.resetAt = Math.ceil(Date.now() / 1000) + this.seconds;
      this.seconds = null;
    }
    const condition = this.override(prompt) ?? (Date.now() >= this.reset ? 'ok' : this.condition);
    const served = SERVED.includes(condition);
    if (isTurn) {
      const conversationId = String(request.headers['x-claude-code-session-id']);
      const token = String(request.headers.authorization ?? request.headers['x-api-key']);
      this.turns.push({
        at: Date.now(),
        conversationId,
        prompt,
        model: body.model,
        messages: body.messages.length,
        served,
        token,
        body: raw,
      });
    }
    if (condition === 'dropped') return void response.destroy();
    const headers = condition in QUOTA_STATES ? this.quotaHeaders(condition as keyof typeof QUOTA_STATES) : {};
    if (served) return this.reply(response, body, prompt, headers);
    const { status, ...error } = PLAIN_ERRORS[condition as keyof typeof PLAIN_ERRORS] ?? QUOTA_ERROR;
    sendJson(response, status, { type: 'error', error }, headers);
  }

  private quotaHeaders(condition: keyof typeof QUOTA_STATES): Record<string, string> {
    const now = Math.floor(Date.now() / 1000);
    const reset = condition !== 'ok' && Number.isFinite(this.resetAt) ? this.resetAt : now + 5 * HOUR_S;
    const fields = {
      status: 'allowed',
      reset,
      'representative-claim': 'five_hour',
      '5h-status': 'allowed',
      '5h-utilization': 0.12,
      '5h-reset': reset,
      '7d-status': 'allowed',
      '7d-utilization': 0.2,
      '7d-reset': now + 96 * HOUR_S,
      'overage-status': 'rejected',
      'overage-disabled-reason': 'org_level_disabled',
      ...QUOTA_STATES[condition],
    };
    const present = Object.entries(fields).filter(([, value]) => value !== null);
    const headers = Object.fromEntries(
      present.map(([name, value]) => [`anthropic-ratelimit-unified-${name}`, String(value)]),
    );
    return SERVED.includes(condition) ? headers : { ...headers, 'retry-after': String(reset - now) };
  }

  private async reply(
    response: ServerResponse,
    body: { model: string; stream?: boolean },
    prompt: string,
    headers: Record<string, string>,
  ) {
    const id = `mock_${++this.replies}`;
    const text = /SAY (.+)/s.exec(prompt)?.[1] ?? 'Mock reply.';
    const call = toolCallOf(prompt);
    const message = {
      id: `msg_${id}`,
      type: 'message',
      role: 'assistant',
      model: body.model,
      usage: { input_tokens: 10, output_tokens: 1 },
    };
    if (!body.stream)
      return sendJson(
        response,
        200,
        { ...message, content: [{ type: 'text', text }], stop_reason: 'end_turn' },
        headers,
      );
    response.writeHead(200, { 'content-type': 'text/event-stream', ...headers });
    const emit = (type: string, data = {}) =>
      response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`);
    emit('message_start', { message: { ...message, content: [], stop_reason: null } });
    const block = call
      ? { type: 'tool_use', id: `toolu_${id}`, name: call.name, input: {} }
      : { type: 'text', text: '' };
    emit('content_block_start', { index: 0, content_block: block });
    await delay(1000 * Number(/SLOW (\d+)/.exec(prompt)?.[1] ?? 0));
    emit('content_block_delta', {
      index: 0,
      delta: call ? { type: 'input_json_delta', partial_json: call.input } : { type: 'text_delta', text },
    });
    emit('content_block_stop', { index: 0 });
    emit('message_delta', { delta: { stop_reason: call ? 'tool_use' : 'end_turn' }, usage: { output_tokens: 5 } });
    emit('message_stop');
    response.end();
  }
}

function toolCallOf(prompt: string): { name: string; input: string } | null {
  const [, name, input] = /TOOL (\w+) (\{.*\})/.exec(prompt) ?? [];
  if (name && input) return { name, input };
  const command = /RUN (.+)/.exec(prompt)?.[1];
  return command ? { name: 'Bash', input: JSON.stringify({ command }) } : null;
}

function promptOf(messages: { role: string; content: string | Block[] }[]): string {
  const content = messages.findLast(({ role }) => role === 'user')?.content ?? '';
  if (typeof content === 'string') return content;
  const last = content.findLast(
    ({ type, text }) => type === 'tool_result' || (text && !text.startsWith('<system-reminder>')),
  );
  return last?.type === 'tool_result' ? '[tool result]' : (last?.text ?? '');
}

function sendJson(response: ServerResponse, status: number, value: unknown, headers = {}): void {
  response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(value));
}
