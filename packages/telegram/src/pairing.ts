import { readSecrets, saveSecrets } from '@acca/platform/settings/secrets';
import type { ResultOf } from '@acca/protocol/command';
import type { awaitPairingCommand } from '@acca/protocol/commands/channels';
import { AccaError } from '@acca/protocol/errors';
import { oneLine } from '@acca/protocol/text';
import { MINUTE } from '@acca/protocol/time';
import type { Bus } from '@acca/supervisor/bus';
import type { Message } from 'grammy/types';
import type { Origin } from './origin';
import { allowList } from './settings';

const CODE_LIFE = 10 * MINUTE;

type Paired = ResultOf<typeof awaitPairingCommand>;

/** The one-time codes that an `acca telegram setup` is waiting on. A code dies with the command that showed it. */
export class Pairing {
  private readonly waiting = new Map<string, (paired: Paired) => void>();

  constructor(private readonly bus: Bus) {}

  await(code: string, callerGone: AbortSignal): Promise<Paired> {
    let timer: NodeJS.Timeout;
    const paired = new Promise<Paired>((resolve, reject) => {
      const giveUp = (): void => reject(new AccaError('Nobody sent the code in time. Run again: acca telegram setup'));
      this.waiting.set(code, resolve);
      timer = setTimeout(giveUp, CODE_LIFE);
      if (callerGone.aborted) giveUp();
      callerGone.addEventListener('abort', giveUp);
    });
    return paired.finally(() => {
      clearTimeout(timer);
      this.waiting.delete(code);
    });
  }

  /** Allows the chat and the sender if the message is a live code, alone or after /start. */
  accept({ chatId, senderId }: Origin, { text = '', from }: Message): boolean {
    const code = text
      .replace(/^\s*\/start(@\w+)?/i, '')
      .trim()
      .toUpperCase();
    const resolve = this.waiting.get(code);
    if (!resolve) return false;
    const ids = new Set([...allowList(readSecrets()).ids, senderId, chatId]);
    saveSecrets({ ACCA_TELEGRAM_ALLOW: [...ids].join(',') });
    this.waiting.delete(code);
    this.bus.publish({ actor: 'telegram', event: { type: 'remote.paired', chatId, senderId } });
    resolve({ chatId, senderId, senderName: oneLine(from?.username ? `@${from.username}` : (from?.first_name ?? '')) });
    return true;
  }
}
