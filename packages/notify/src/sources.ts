import { readSecrets } from '@acca/platform/settings/secrets';
import type { Channel, ChannelSource } from './channel';
import { desktopChannels } from './channels/desktop';
import { emailChannels } from './channels/email';
import { ntfyChannels } from './channels/ntfy';

/** The channels that the settings ask for now, with those of a service that lives in another package. */
export function configuredChannels(extra: ChannelSource): Channel[] {
  const variables = readSecrets();
  return [desktopChannels, ntfyChannels, emailChannels, extra].flatMap((source) => source(variables));
}
