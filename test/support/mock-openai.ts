import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { createServer as createSecureServer, type Server } from 'node:https';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text as readBody } from 'node:stream/consumers';
import { type Item, promptOf, streamChat, streamResponse } from './openai-replies';

const HOUR_S = 3600;

const PLAIN_ERRORS = {
  transient: { status: 429, type: 'rate_limit_error', code: 'rate_limit_exceeded', message: 'Rate limit reached' },
  no_credit: {
    status: 429,
    type: 'insufficient_quota',
    code: 'insufficient_quota',
    message: 'You exceeded your current quota',
  },
  unauthorized: {
    status: 401,
    type: 'invalid_request_error',
    code: 'invalid_api_key',
    message: 'Incorrect API key provided',
  },
};

/** `limit` and `weekly` use up a window. `retry_after` is a limit that also carries that header. */
export type Condition = 'ok' | 'limit' | 'weekly' | 'retry_after' | keyof typeof PLAIN_ERRORS;

export interface Turn {
  at: number;
  conversationId: string;
  /** What the user last said, or `[tool result]`. */
  prompt: string;
  model: string;
  served: boolean;
  /** The whole request, for checks on what reached the provider. */
  body: string;
}

/**
 * Enough of the ChatGPT backend for the real Codex, and of Chat Completions for the real OpenCode. Words in a prompt
 * script the reply: `SAY text`, `SLOW seconds`, and `RUN command` for a shell call, such as `RUN echo done > a.txt`.
 */
export class MockOpenAI {
  /** The requests of agent turns. Side requests, such as for a title, are left out. */
  readonly turns: Turn[] = [];
  /** Lets a test answer one request differently from the rest. */
  override: (prompt: string) => Condition | undefined = () => undefined;
  /** Lets a test script the reply to a prompt that it does not write itself. */
  script: (turn: Turn) => string = (turn) => turn.prompt;
  /** More headers for a refusal. */
  refusalHeaders: Record<string, string> = {};
  usedPercent = 12;
  private condition: Condition = 'ok';
  private seconds: number | null = null;
  private resetAt = Number.POSITIVE_INFINITY;
  private readonly folder = mkdtempSync(join(tmpdir(), 'acca-tls-'));
  private readonly handle = (request: IncomingMessage, response: ServerResponse) =>
    void this.answer(request, response).catch(() => response.destroy());
  private readonly plain = createServer(this.handle);
  // Codex takes a ChatGPT login to no other origin than an HTTPS one.
  private readonly secure = createSecureServer(issueCertificate(this.folder), this.handle);

  async listen(): Promise<this> {
    await Promise.all([this.plain, this.secure].map((server) => once(server.listen(0, '127.0.0.1'), 'listening')));
    return this;
  }

  get url(): string {
    return `http://127.0.0.1:${portOf(this.plain)}`;
  }

  get secureUrl(): string {
    return `https://127.0.0.1:${portOf(this.secure)}`;
  }

  get authorityFile(): string {
    return join(this.folder, 'ca.pem');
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
    for (const server of [this.plain, this.secure]) server.close().closeAllConnections();
    rmSync(this.folder, { recursive: true, force: true });
  }

  private get present(): Condition {
    return Date.now() >= this.reset ? 'ok' : this.condition;
  }

  private async answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const raw = await readBody(request);
    const path = request.url?.split('?')[0] ?? '';
    if (path.endsWith('/usage')) return sendJson(response, 200, this.usage());
    if (path.endsWith('/models')) return sendJson(response, 200, { models: [] });
    if (path.endsWith('/accounts/check')) return sendJson(response, 200, ACCOUNTS);
    if (!/\/(responses|completions)$/.test(path)) return sendJson(response, 404, { error: { message: 'Not found' } });
    // This status makes Codex give up its WebSocket at once.
    if (request.method !== 'POST') return sendJson(response, 426, { error: { message: 'No WebSocket here' } });
    const body = JSON.parse(raw);
    const stream = body.input ? streamResponse : streamChat;
    const prompt = promptOf((body.input ?? body.messages) as Item[]);
    if (/^Generate a [\w, -]*title/i.test(prompt) || (body.messages && !body.tools))
      return stream(response, 'SAY Title', {});
    if (this.seconds !== null) this.resetAt = Math.ceil(Date.now() / 1000) + this.seconds;
    this.seconds = null;
    const condition = this.override(prompt) ?? this.present;
    const conversationId = String(request.headers['session-id'] ?? request.headers['x-session-affinity']);
    const turn = { at: Date.now(), conversationId, prompt, model: body.model, served: condition === 'ok', body: raw };
    this.turns.push(turn);
    if (condition === 'ok') return stream(response, this.script(turn), this.quotaHeaders(condition));
    this.refuse(response, condition);
  }

  private refuse(response: ServerResponse, condition: Condition): void {
    if (condition in PLAIN_ERRORS) {
      const { status, ...error } = PLAIN_ERRORS[condition as keyof typeof PLAIN_ERRORS];
      sendJson(response, status, { error }, this.refusalHeaders);
      return;
    }
    const error = {
      type: 'usage_limit_reached',
      message: 'The usage limit has been reached',
      plan_type: 'plus',
      resets_at: this.resetAt,
    };
    const retryAfter =
      condition === 'retry_after' ? { 'retry-after': Math.ceil(this.resetAt - Date.now() / 1000) } : {};
    sendJson(response, 429, { error }, { ...this.quotaHeaders(condition), ...retryAfter, ...this.refusalHeaders });
  }

  private windows(condition: Condition) {
    const window = (minutes: number, used: number, isSpent: boolean) =>
      isSpent && Number.isFinite(this.resetAt)
        ? { minutes, used: 100, resetAt: this.resetAt }
        : { minutes, used, resetAt: Math.floor(Date.now() / 1000) + minutes * 30 };
    return {
      primary: window(300, this.usedPercent, condition === 'limit' || condition === 'retry_after'),
      secondary: window(10_080, 20, condition === 'weekly'),
    };
  }

  private quotaHeaders(condition: Condition): Record<string, number> {
    return Object.fromEntries(
      Object.entries(this.windows(condition)).flatMap(([name, { used, minutes, resetAt }]) => [
        [`x-codex-${name}-used-percent`, used],
        [`x-codex-${name}-window-minutes`, minutes],
        [`x-codex-${name}-reset-at`, resetAt],
      ]),
    );
  }

  private usage(): object {
    const [primary_window, secondary_window] = Object.values(this.windows(this.present)).map(
      ({ used, minutes, resetAt }) => ({
        used_percent: used,
        limit_window_seconds: minutes * 60,
        reset_after_seconds: resetAt - Math.floor(Date.now() / 1000),
        reset_at: resetAt,
      }),
    );
    const allowed = primary_window?.used_percent !== 100 && secondary_window?.used_percent !== 100;
    return {
      plan_type: 'plus',
      account_id: 'acct-dummy',
      user_id: 'user-dummy',
      rate_limit: { allowed, limit_reached: !allowed, primary_window, secondary_window },
      credits: { has_credits: false, unlimited: false, balance: '0' },
    };
  }
}

const ACCOUNTS = {
  accounts: [
    {
      id: 'acct-dummy',
      plan_type: 'plus',
      structure: 'personal',
      workspace_backend_origin: 'NO_CONSTRAINT',
      account_routing_override: 'NO_CONSTRAINT',
    },
  ],
  account_ordering: ['acct-dummy'],
  default_account_id: 'acct-dummy',
};

/** A throwaway authority, and its certificate for 127.0.0.1. */
function issueCertificate(folder: string): { key: Buffer; cert: Buffer } {
  const issue = (options: string) => {
    const words = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 ${options}`.split(' ');
    execFileSync('openssl', words, { cwd: folder, stdio: 'ignore' });
  };
  issue('-keyout ca.key -out ca.pem -subj /CN=test-authority');
  issue(
    '-keyout key.pem -out cert.pem -subj /CN=127.0.0.1 -CA ca.pem -CAkey ca.key -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=critical,CA:FALSE',
  );
  return { key: readFileSync(join(folder, 'key.pem')), cert: readFileSync(join(folder, 'cert.pem')) };
}

function portOf(server: Pick<Server, 'address'>): number {
  return (server.address() as AddressInfo).port;
}

function sendJson(response: ServerResponse, status: number, value: unknown, headers = {}): void {
  response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(value));
}
