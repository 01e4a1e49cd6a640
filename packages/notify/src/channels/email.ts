import { codeOf } from '@acca/protocol/errors';
import {
  badSetting,
  busyServer,
  ChannelFault,
  type ChannelSource,
  type Message,
  SEND_TIMEOUT,
  UNTIL_MENDED,
  urlOf,
  type Variables,
} from '../channel';

const LOOPBACK = /^(localhost|127\.\d+\.\d+\.\d+|::1)$/;
const SERVER_FORM = 'an address such as smtps://USER@HOST, with any / ? # or % in a password percent-encoded';

export const emailChannels: ChannelSource = (variables) => {
  if (!variables.ACCA_SMTP_URL && !variables.ACCA_EMAIL_TO) return [];

  const transport = async () => {
    const options = smtpOptions(variables);
    return (await import('nodemailer')).createTransport(options);
  };
  const send = async ({ title, body }: Message): Promise<void> => {
    const mail = {
      ...addresses(variables),
      subject: title,
      text: body,
      headers: { 'Auto-Submitted': 'auto-generated' },
    };
    await (await transport()).sendMail(mail).catch(explain);
  };
  const check = async (): Promise<void> => {
    addresses(variables);
    await (await transport()).verify().catch(explain);
  };

  return [{ name: 'email', showsFolders: false, gap: 0, send, check }];
};

export function smtpOptions({ ACCA_SMTP_URL = '', ACCA_SMTP_PASSWORD }: Variables) {
  const url = urlOf(ACCA_SMTP_URL, ['smtp', 'smtps']);
  if (!url || url.pathname.length > 1 || url.search || url.hash || /%(?![\da-f]{2})/i.test(url.href)) {
    throw badSetting('ACCA_SMTP_URL', SERVER_FORM);
  }
  const host = url.hostname.replace(/^\[|\]$/g, '');
  const secure = url.protocol === 'smtps:' || url.port === '465';
  const pass = ACCA_SMTP_PASSWORD || decodeURIComponent(url.password);
  const auth = url.username ? { user: decodeURIComponent(url.username), pass } : undefined;
  return {
    host,
    port: Number(url.port) || (secure ? 465 : 587),
    secure,
    auth,
    // A password never crosses a network in the clear. A relay on this machine seldom has a certificate to trust.
    requireTLS: auth !== undefined && !LOOPBACK.test(host),
    tls: { rejectUnauthorized: !LOOPBACK.test(host) },
    connectionTimeout: SEND_TIMEOUT,
    greetingTimeout: SEND_TIMEOUT,
    socketTimeout: SEND_TIMEOUT,
  };
}

function addresses({ ACCA_EMAIL_TO = '', ACCA_EMAIL_FROM }: Variables): { from: string; to: string[] } {
  const to = ACCA_EMAIL_TO.split(/[,;]/)
    .map((address) => address.trim())
    .filter(Boolean);
  if (!to[0] || !to.every((address) => address.includes('@'))) throw badSetting('ACCA_EMAIL_TO', 'an e-mail address');
  return { from: ACCA_EMAIL_FROM || to[0], to };
}

function explain(error: unknown): never {
  const status = (error as { responseCode?: number }).responseCode ?? 0;
  const mend = (problem: string, variables: string): ChannelFault =>
    new ChannelFault(problem, `Check ${variables}, then: acca notify test`, UNTIL_MENDED);
  if (status >= 400 && status < 500) throw busyServer(status);
  if (codeOf(error) === 'EAUTH') throw mend('The server refused the login.', 'ACCA_SMTP_URL and ACCA_SMTP_PASSWORD');
  if (codeOf(error) === 'ETLS')
    throw mend('The server offers no encryption, so no password was sent.', 'ACCA_SMTP_URL');
  if (status >= 500) throw mend(`The server refused the mail (${status}).`, 'ACCA_EMAIL_TO and ACCA_EMAIL_FROM');
  throw error;
}
