import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { HttpMock } from './http-mock';
import type { Sandbox } from './sandbox';
import { until } from './until';

export interface Published {
  at: number;
  topic: string;
  title: string;
  message: string;
  priority: number;
  authorization: string | undefined;
}

/** Takes what ntfy takes: JSON at its root. */
export class NtfyServer extends HttpMock {
  readonly published: Published[] = [];
  /** The status to answer with. Null leaves each request unanswered. */
  status: number | null = 200;
  requests = 0;

  variables(): Record<string, string> {
    return { ACCA_NTFY_URL: `${this.url}/night-shift` };
  }

  receives(title: RegExp): Promise<Published> {
    const story = () => `${title} among ${JSON.stringify(this.published)}`;
    return until(story, () => this.published.find((message) => title.test(message.title)));
  }

  protected serve({ url, headers }: IncomingMessage, body: string, response: ServerResponse): void {
    this.requests++;
    if (this.status === null) return;
    const status = url === '/' || url === '/v1/health' ? this.status : 404;
    if (status === 200 && url === '/') {
      this.published.push({ ...JSON.parse(body), at: performance.now(), authorization: headers.authorization });
    }
    response.writeHead(status).end('{}');
  }
}

export const MAIL_PASSWORD = 'dummy/p@ss#word';

/** Takes a login only after STARTTLS, with a certificate that nobody has signed. */
export class MailServer {
  readonly mails: { to: string[]; source: string }[] = [];
  private readonly server = new SMTPServer({
    logger: false,
    disableReverseLookup: true,
    closeTimeout: 1,
    onAuth: ({ username, password }, _session, done) =>
      password === MAIL_PASSWORD ? done(null, { user: username }) : done(new Error('Invalid login')),
    onData: async (stream, { envelope }, done) => {
      this.mails.push({ to: envelope.rcptTo.map(({ address }) => address), source: await text(stream) });
      done();
    },
  }).on('error', () => {});

  async start(): Promise<this> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    return this;
  }

  variables(): Record<string, string> {
    return {
      ACCA_SMTP_URL: `smtp://owner@example.test@127.0.0.1:${(this.server.server.address() as AddressInfo).port}`,
      ACCA_SMTP_PASSWORD: MAIL_PASSWORD,
      ACCA_EMAIL_TO: 'owner@example.test',
    };
  }

  dispose(): Promise<void> {
    return new Promise((done) => this.server.close(done));
  }
}

/** Gives the sandbox a desktop, and returns a way to read the arguments of each notice shown on it. */
export function giveDesktop(sandbox: Sandbox): () => string[][] {
  const [folder, log] = [sandbox.folder('desktop'), join(sandbox.root, 'desktop.jsonl')];
  const record = `require('fs').appendFileSync(${JSON.stringify(log)}, JSON.stringify(process.argv.slice(2)) + '\\n')`;
  for (const program of ['notify-send', 'osascript']) {
    writeFileSync(join(folder, program), `#!${process.execPath}\n${record}\n`, { mode: 0o755 });
  }
  Object.assign(sandbox.env, { DISPLAY: ':99', PATH: `${folder}:${sandbox.env.PATH}` });
  delete sandbox.env.ACCA_DESKTOP;
  const lines = (): string[] => (existsSync(log) ? readFileSync(log, 'utf8').split('\n').slice(0, -1) : []);
  return () => lines().map((line) => JSON.parse(line));
}
