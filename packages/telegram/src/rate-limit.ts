import { MINUTE } from '@acca/protocol/time';

export const COMMANDS_PER_MINUTE = 20;

/** A sliding minute for each allowed sender. */
export class RateLimit {
  private readonly senders = new Map<number, { taken: number[]; warnedAt: number }>();

  /** A sender over the limit is warned once a minute, so that the warnings are no flood of their own. */
  judge(senderId: number, now: number): 'take' | 'warn' | 'drop' {
    const sender = this.senders.get(senderId) ?? { taken: [], warnedAt: Number.NEGATIVE_INFINITY };
    this.senders.set(senderId, sender);
    sender.taken = sender.taken.filter((at) => now - at < MINUTE);
    if (sender.taken.length < COMMANDS_PER_MINUTE) {
      sender.taken.push(now);
      return 'take';
    }
    if (now - sender.warnedAt < MINUTE) return 'drop';
    sender.warnedAt = now;
    return 'warn';
  }
}
