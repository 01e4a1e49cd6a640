import { asFault } from '@acca/notify/channel';
import { configuredChannels } from '@acca/notify/sources';
import { runningDaemon } from '@acca/platform/daemon-process';
import { readSecrets } from '@acca/platform/settings/secrets';
import { channelHealth } from '@acca/store/channels';
import { openReader } from '@acca/store/database';
import { telegramChannels } from '@acca/telegram/channels';
import { allowList, botSettings, GATEWAY } from '@acca/telegram/settings';
import { failureFrom } from '../doctor/finding';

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
  const isUnused = ({ name, ok }: ChannelFinding): boolean =>
    ok && seen !== null && !seen.some((used) => used.name === name);
  const judged = tried.map((found) => (isUnused(found) ? unused(found.name) : found));
  const findings = new Map([...(seen ?? []), ...judged].map((found) => [found.name, found]));
  for (const found of seen ?? []) if (!found.ok && findings.get(found.name)?.ok) findings.set(found.name, found);
  if (findings.size > 0) return [...findings.values()];
  const detail = 'There is no desktop, and no other channel is set up.';
  return [{ name: 'notices', ok: true, detail, remedy: 'To get notices: acca telegram setup, or: acca notify ntfy' }];
}

async function finding(name: string, check: () => Promise<void>): Promise<ChannelFinding> {
  const fault = await check().then(() => null, asFault);
  return { name, ok: !fault, detail: fault?.problem ?? 'Ready.', remedy: fault?.remedy ?? null };
}

/** The daemon may have been started without this shell's variables, as a service always is. */
function unused(name: string): ChannelFinding {
  const remedy =
    name === 'desktop'
      ? 'Start the daemon from the desktop, or: acca config set notify.desktop false'
      : 'Put its settings in .env, then: acca notify test';
  return { name, ok: false, detail: 'It works from this shell, but the daemon does not use it.', remedy };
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

/** Null if there is no daemon to ask. */
function daemonFindings(): ChannelFinding[] | null {
  if (!runningDaemon()) return null;
  try {
    return channelHealth(openReader()).map(({ name, ok, problem }) => {
      const { detail, remedy } = problem ? failureFrom(problem) : { detail: 'In use by the daemon.', remedy: null };
      return { name, ok, detail, remedy };
    });
  } catch {
    // A store that cannot be read has a finding of its own.
    return null;
  }
}
