import { asFault } from '@acca/notify/channel';
import { configuredChannels } from '@acca/notify/sources';
import { runningDaemon } from '@acca/platform/daemon-process';
import { readSecrets } from '@acca/platform/settings/secrets';
import { channelHealth } from '@acca/store/channels';
import { openReader } from '@acca/store/database';
import { telegramChannels } from '@acca/telegram/channels';
import { allowList, botSettings, GATEWAY } from '@acca/telegram/settings';

export interface ChannelFinding {
  name: string;
  ok: boolean;
  detail: string;
  remedy: string | null;
}

/** Tries each configured channel without sending a notice, and adds what the daemon has found by sending. */
export async function checkChannels(): Promise<ChannelFinding[]> {
  const checks = [...gatewayCheck(), ...configuredChannels(telegramChannels)];
  const tried = await Promise.all(checks.map(({ name, check }) => finding(name, check)));
  const seen = daemonFindings();
  const findings = new Map([...seen, ...tried].map((found) => [found.name, found]));
  for (const found of seen) if (!found.ok && findings.get(found.name)?.ok) findings.set(found.name, found);
  if (findings.size > 0) return [...findings.values()];
  const detail = 'There is no desktop, and no other channel is set up.';
  return [{ name: 'notices', ok: true, detail, remedy: 'To get notices: acca telegram setup, or: acca notify ntfy' }];
}

async function finding(name: string, check: () => Promise<void>): Promise<ChannelFinding> {
  const fault = await check().then(() => null, asFault);
  return { name, ok: !fault, detail: fault?.problem ?? 'Ready.', remedy: fault?.remedy ?? null };
}

/** It never polls, which would end the daemon's own poll with a 409. */
function gatewayCheck(): { name: string; check(): Promise<void> }[] {
  const variables = readSecrets();
  const settings = botSettings(variables);
  if (!settings) return [];
  const check = async (): Promise<void> => {
    await new (await import('@acca/telegram/client')).BotClient(settings).refuseWebhook();
    const { fault } = allowList(variables);
    if (fault) throw fault;
  };
  return [{ name: GATEWAY, check }];
}

function daemonFindings(): ChannelFinding[] {
  try {
    return channelHealth(runningDaemon() && openReader()).map(({ name, ok, problem }) => {
      const [detail = '', ...remedy] = (problem ?? 'In use by the daemon.').split(/(?<=\.) /);
      return { name, ok, detail, remedy: remedy.join(' ') || null };
    });
  } catch {
    // A store that cannot be read has a finding of its own.
    return [];
  }
}
