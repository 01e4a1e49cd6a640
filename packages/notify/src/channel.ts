import { codeOf, messageOf } from '@acca/protocol/errors';
import type { StoredNotice } from '@acca/protocol/notices';
import { DAY, MINUTE, SECOND } from '@acca/protocol/time';

export const SEND_TIMEOUT = 20 * SECOND;

/** The `retryAfter` of a fault that only the owner can end. */
export const UNTIL_MENDED = Number.POSITIVE_INFINITY;

/** Such a fault is seldom tried again, since a mail server may lock an account that keeps failing to log in. */
const UNMENDED_RETRY = 15 * MINUTE;

export interface Message {
  title: string;
  body: string;
  urgency: 'quiet' | 'normal' | 'urgent';
  /** What it was made from, for a channel that has buttons. */
  notices: StoredNotice[];
}

/** A way to reach the owner. Making one loads and opens nothing. */
export interface Channel {
  name: string;
  /** Whether its readers may see a folder's last name. */
  showsFolders: boolean;
  /** The least time between two messages. */
  gap: number;
  send(message: Message): Promise<void>;
  /** Fails as `send` would, as far as that can be told without sending. */
  check(): Promise<void>;
}

export type Variables = Record<string, string | undefined>;

/** The channels of one service that these settings ask for. */
export type ChannelSource = (variables: Variables) => Channel[];

/** Why a channel does not work, in words that hold no address, token or password. */
export class ChannelFault extends Error {
  constructor(
    readonly problem: string,
    readonly remedy: string,
    /** The least time to wait before the next try. */
    readonly retryAfter = 0,
  ) {
    super(`${problem} ${remedy}`);
  }
}

export function badSetting(variable: string, expected: string): ChannelFault {
  return new ChannelFault(`${variable} is not ${expected}.`, 'Correct it, then: acca notify test', UNTIL_MENDED);
}

export function busyServer(status: number, retryAfterSeconds = 0): ChannelFault {
  const problem = status === 429 ? 'The server asks for fewer requests (429).' : `The server answered ${status}.`;
  return new ChannelFault(problem, 'acca tries again by itself.', Math.min(retryAfterSeconds * SECOND, DAY));
}

/** A library's own message can quote the address, and with it a token, so only the code is passed on. */
export function asFault(error: unknown): ChannelFault {
  if (error instanceof ChannelFault) return error;
  if (/certificate/i.test(messageOf((error as Error | null)?.cause ?? error))) {
    const remedy = 'Check its address, or start the daemon with its authority in NODE_EXTRA_CA_CERTS.';
    return new ChannelFault("The server's certificate is not trusted.", remedy);
  }
  const code = codeOf((error as Error | null)?.cause) ?? codeOf(error);
  const shown = typeof code === 'string' && /^[A-Z_0-9]{3,40}$/.test(code) ? ` (${code})` : '';
  return new ChannelFault(`The server cannot be reached${shown}.`, 'Check the network; acca tries again by itself.');
}

/** The wait after so many failures in a row. */
export function backoff(failures: number, { retryAfter }: ChannelFault): number {
  if (retryAfter === UNTIL_MENDED) return UNMENDED_RETRY;
  return Math.max(retryAfter, Math.min(SECOND * 2 ** (failures - 1), MINUTE));
}

export function urlOf(text: string, schemes: string[]): URL | null {
  const url = URL.canParse(text) ? new URL(text) : null;
  return url?.hostname && schemes.includes(url.protocol.slice(0, -1)) ? url : null;
}
