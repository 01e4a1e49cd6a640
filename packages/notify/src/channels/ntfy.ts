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

export const ntfyChannels: ChannelSource = ({ ACCA_NTFY_URL: address, ACCA_NTFY_TOKEN: token }) => {
  if (!address) return [];

  const request = async (path: string, init: RequestInit = {}): Promise<void> => {
    const response = await fetch(new URL(path, topicAt(address).url), {
      ...init,
      headers: token ? { authorization: `Bearer ${token}` } : {},
      redirect: 'manual',
      signal: AbortSignal.timeout(SEND_TIMEOUT),
    });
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

function refusal({ status, headers }: Response): ChannelFault {
  if (status === 429 || status >= 500) return busyServer(status, Number(headers.get('retry-after')) || 0);
  const variable = status === 401 || status === 403 ? 'ACCA_NTFY_TOKEN' : 'ACCA_NTFY_URL';
  return new ChannelFault(`The server refused (${status}).`, `Check ${variable}, then: acca notify test`, UNTIL_MENDED);
}
