import { join } from 'node:path';
import { readSection } from '@acca/platform/settings/read';
import { usageSection } from '@acca/platform/settings/usage';
import { SECOND } from '@acca/protocol/time';
import type { ProbeRequest, UsageReport } from '../adapter';
import { asNumber, asObject, asText, parseObject, readObject } from '../json';
import { UsageFault } from '../usage-fault';
import { profileOf } from './profile';
import { windowsOfEndpoint } from './usage';

const ENDPOINT = 'https://api.anthropic.com/api/oauth/usage';
const LOOPBACK = /^https?:\/\/(127\.0\.0\.1|localhost|\[::1\])(:\d+)?(\/|$)/i;
const MAX_REPLY_BYTES = 256 * 1024;

/** Asks the undocumented usage endpoint, if the owner opted in. It goes by acca's own name, even if that is throttled. */
export async function askUsageEndpoint({ env, signal }: ProbeRequest): Promise<UsageReport | null> {
  const { oauth, oauth_url: standIn } = readSection(usageSection);
  if (!oauth) return null;
  if (standIn !== undefined && !LOOPBACK.test(standIn)) throw new UsageFault('bad_url');
  const headers = {
    authorization: `Bearer ${accessToken(profileOf(env))}`,
    'anthropic-beta': 'oauth-2025-04-20',
    'user-agent': 'acca',
  };
  const response = await fetch(standIn ?? ENDPOINT, { headers, signal, redirect: 'manual' }).catch(() => {
    throw new UsageFault('offline');
  });
  if (!response.ok) {
    await response.body?.cancel();
    throw faultOf(response);
  }
  const windows = windowsOfEndpoint(parseObject(await boundedText(response)));
  if (windows.length === 0) throw new UsageFault('failed');
  return { windows, allowed: null, overage: null };
}

/** Read afresh each time, and never refreshed: refresh tokens rotate, so using one would log Claude Code out. */
function accessToken(profile: string): string {
  const login = asObject(readObject(join(profile, '.credentials.json')).claudeAiOauth);
  const token = asText(login.accessToken);
  if (!token) throw new UsageFault('no_login');
  if ((asNumber(login.expiresAt) ?? Number.POSITIVE_INFINITY) <= Date.now()) throw new UsageFault('expired');
  return token;
}

function faultOf({ status, headers }: Response): UsageFault {
  if (status !== 429) return new UsageFault(status === 401 ? 'expired' : status === 403 ? 'no_login' : 'failed');
  const retryAfter = headers.get('retry-after') ?? '';
  return new UsageFault('throttled', Number(retryAfter) * SECOND || Date.parse(retryAfter) - Date.now() || 0);
}

async function boundedText({ body }: Response): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > MAX_REPLY_BYTES) throw new UsageFault('failed');
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}
