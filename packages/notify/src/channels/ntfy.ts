import { HOUR } from '@acca/protocol/time';
import {
  badSetting,
  busyServer,
  ChannelFault,
  type ChannelSource,
  type Message,
  SEND_TIMEOUT,
  UNTIL_MENDED,
  urlOf,
} from '../channel';

const PRIORITIES = { quiet: 2, normal: 3, urgent: 4 };

/** ntfy sends no Retry-After. By default it allows one more request in this many seconds. */
const REFILL_SECONDS = 5;
const DAILY_QUOTA_CODE = 42908;
const QUOTA_USED = new ChannelFault(
  "The server's quota of messages for today is used up.",
  'Notices wait, and acca tries again four times an hour.',
  HOUR / 4,
);

export const ntfyChannels: ChannelSource = ({ ACCA_NTFY_URL: address, ACCA_NTFY_TOKEN: token }) => {
  if (!address) return [];

  const request = async (path: string, init: RequestInit = {}): Promise<void> => {
    const response = await fetch(new URL(path, topicAt(address).url), {
      ...init,
      headers: token ? { authorization: `Bearer ${token}` } : {},
      redirect: 'manual',
      signal: AbortSignal.timeout(SEND_TIMEOUT),
    });
    if (response.status === 429) throw await overLimit(response);
    await response.body?.cancel();
    if (!response.ok) throw refusal(response);
  };

  // As JSON to the server's root, since headers cannot carry every character.
  const send = async ({ title, body, urgency }: Message): Promise<void> => {
    const message = { topic: topicAt(address).topic, title, message: body, priority: PRIORITIES[urgency] };
    await request('.', { method: 'POST', body: JSON.stringify(message) });
  };

  return [{ name: 'ntfy', showsFolders: false, gap: 0, send, check: () => request('v1/health') }];
};

function topicAt(address: string): { url: URL; topic: string } {
  const url = urlOf(address.replace(/\/+$/, ''), ['http', 'https']);
  const topic = url && !url.username && /\/([\w-]{1,64})$/.exec(url.pathname)?.[1];
  if (!url || !topic) throw badSetting('ACCA_NTFY_URL', "a topic's address, such as https://ntfy.sh/TOPIC");
  return { url, topic };
}

async function overLimit(response: Response): Promise<ChannelFault> {
  const answer = (await response.json().catch(() => null)) as { code?: unknown } | null;
  return answer?.code === DAILY_QUOTA_CODE ? QUOTA_USED : busyServer(429, retryAfterOf(response) || REFILL_SECONDS);
}

function retryAfterOf({ headers }: Response): number {
  return Number(headers.get('retry-after')) || 0;
}

function refusal(response: Response): ChannelFault {
  const { status } = response;
  if (status >= 500) return busyServer(status, retryAfterOf(response));
  const variable = status === 401 || status === 403 ? 'ACCA_NTFY_TOKEN' : 'ACCA_NTFY_URL';
  return new ChannelFault(`The server refused (${status}).`, `Check ${variable}, then: acca notify test`, UNTIL_MENDED);
}
