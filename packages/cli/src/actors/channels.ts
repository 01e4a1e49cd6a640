import { notifier } from '@acca/notify/notifier';
import type { Actor } from '@acca/supervisor/daemon';
import { telegram } from '@acca/telegram/actor';
import { telegramChannels } from '@acca/telegram/channels';
import { sharing } from '@acca/telegram/sharing';
import { Subject } from 'rxjs';

const settingsRead$ = new Subject<void>();

export const channelActors: Actor[] = [
  notifier(telegramChannels, () => settingsRead$.next()),
  telegram(settingsRead$),
  sharing,
];
