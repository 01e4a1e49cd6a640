import { notifier } from '@acca/notify/notifier';
import type { Actor } from '@acca/supervisor/daemon';
import { telegram } from '@acca/telegram/actor';
import { telegramChannels } from '@acca/telegram/channels';

export const channelActors: Actor[] = [notifier(telegramChannels), telegram];
