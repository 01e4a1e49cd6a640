import { MINUTE, SECOND } from '@acca/protocol/time';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { asFault, type Message } from '../channel';
import { desktopOf } from './desktop';
import { smtpOptions } from './email';
import { ntfyChannels } from './ntfy';

describe('the desktop', () => {
  const message: Message = { title: '-e "; $(id)', body: '<b>a\\n</b> & "x"', urgency: 'urgent', notices: [] };

  it('is absent on a headless Linux', () => {
    expect(desktopOf('linux', {})).toBeNull();
  });

  it('gets the text as data on every platform', () => {
    const call = (platform: NodeJS.Platform) => desktopOf(platform, { DISPLAY: ':0' })?.invocation(message);
    expect(call('linux')?.args.slice(-3)).toEqual(['--', message.title, '&lt;b&gt;a\\\\n&lt;/b&gt; &amp; "x"']);
    expect(call('darwin')?.args.slice(-3)).toEqual(['--', message.title, message.body]);
    expect(call('win32')?.env).toEqual({ NOTICE_TITLE: message.title, NOTICE_BODY: message.body });
    expect(call('win32')?.args.join()).not.toContain('$(id)');
  });
});

describe('the mail server', () => {
  it('is given a password only over TLS, unless it is on this machine', () => {
    expect(smtpOptions({ ACCA_SMTP_URL: 'smtp://me@example.test:p%2Fw@mail.example.test' })).toMatchObject({
      port: 587,
      requireTLS: true,
      tls: { rejectUnauthorized: true },
      auth: { user: 'me@example.test', pass: 'p/w' },
    });
    expect(smtpOptions({ ACCA_SMTP_URL: 'smtp://me:pw@mail.example.test:465' }).secure).toBe(true);
    expect(smtpOptions({ ACCA_SMTP_URL: 'smtp://me:pw@[::1]:25' })).toMatchObject({ host: '::1', requireTLS: false });
  });

  it.each(['mail.example.test', 'smtp://me:12/hunter@mail.example.test', 'smtp://me:hunter%@mail.example.test'])(
    'is refused as %s, without the password being repeated',
    (ACCA_SMTP_URL) => {
      expect(() => smtpOptions({ ACCA_SMTP_URL })).toThrow(/^ACCA_SMTP_URL is not (?!.*hunter)/);
    },
  );
});

it.each([
  ['{"code":42908}', {}, /quota/, 15 * MINUTE],
  ['{"code":42901}', {}, /fewer requests/, 5 * SECOND],
  ['<html>', { 'retry-after': '90' }, /fewer requests/, 90 * SECOND],
])('waits as long as a 429 of %s from ntfy calls for', async (body, headers, problem, retryAfter) => {
  const server = vi.spyOn(globalThis, 'fetch').mockResolvedValue(new Response(body, { status: 429, headers }));
  onTestFinished(() => server.mockRestore());
  const [channel] = ntfyChannels({ ACCA_NTFY_URL: 'http://127.0.0.1/topic' });
  await expect(channel?.check()).rejects.toMatchObject({ problem: expect.stringMatching(problem), retryAfter });
});

it("tells a bad certificate from a lost network, in words that are not the library's", () => {
  const failure = (message: string, code: string) =>
    asFault(new Error('fetch failed', { cause: Object.assign(new Error(message), { code }) })).problem;
  expect(failure('self-signed certificate', 'ESOCKET')).toBe("The server's certificate is not trusted.");
  expect(failure('no route to /bot1:secret', 'ENETUNREACH')).toBe('The server cannot be reached (ENETUNREACH).');
});
