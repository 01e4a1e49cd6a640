import { setTimeout as delay } from 'node:timers/promises';
import { backoff, ChannelFault, UNTIL_MENDED } from '@acca/notify/channel';
import { noteHealth } from '@acca/notify/health';
import { readSecrets } from '@acca/platform/settings/secrets';
import { SECOND } from '@acca/protocol/time';
import type { Daemon } from '@acca/supervisor/daemon';
import { BotClient, POLL_SECONDS, Refusal } from './client';
import type { ConfirmGate } from './gate';
import { Offset } from './offset';
import { Pairing } from './pairing';
import { Reception } from './reception';
import { allowList, type BotSettings, GATEWAY } from './settings';

const OWN_FAULT = new ChannelFault('An update could not be recorded.', 'Run: acca doctor');

/**
 * Polls for updates until it is stopped. The loop is acca's own, because grammy's keeps its offset in memory and gives
 * up on a 409.
 */
export class Gateway {
  readonly pairing: Pairing;
  private readonly client: BotClient;
  private readonly offset: Offset;
  private fault: ChannelFault | null = null;
  private endPause = (): void => {};

  constructor(
    private readonly daemon: Daemon,
    private readonly gate: ConfirmGate,
    settings: BotSettings,
    private readonly stopped: AbortSignal,
  ) {
    this.pairing = new Pairing(daemon.bus);
    this.client = new BotClient(settings, stopped);
    this.offset = new Offset(daemon.db, settings.token);
    stopped.addEventListener('abort', () => this.endPause());
    void this.poll();
  }

  /** The settings may have been mended. */
  retry(): void {
    if (this.fault?.retryAfter === UNTIL_MENDED) this.endPause();
    else if (!this.fault) this.report();
  }

  private async poll(): Promise<void> {
    const { daemon, client, gate, offset, pairing, stopped } = this;
    let reception: Reception | undefined;
    let failures = 0;
    // A poll that is not held shows at once that all is well. It cannot show that a rival has gone.
    let seconds = 0;
    while (!stopped.aborted) {
      try {
        reception ??= new Reception({ daemon, client, gate, offset, pairing, stopped }, await client.username());
        const began = performance.now();
        const updates = await client.updates(offset.read(), seconds);
        const isHollow = seconds > 0 && updates.length === 0 && performance.now() - began < SECOND;
        if (seconds > 0) failures = 0;
        [this.fault, seconds] = [null, POLL_SECONDS];
        this.report();
        await reception.receive(updates);
        this.report();
        // A proxy that holds no poll must not make this a busy loop.
        if (isHollow) await delay(SECOND / 4);
      } catch (error) {
        if (stopped.aborted) return;
        this.fault = error instanceof ChannelFault ? error : OWN_FAULT;
        seconds = error instanceof Refusal && error.status === 409 ? POLL_SECONDS : 0;
        this.report();
        await this.pause(backoff(++failures, this.fault));
      }
    }
  }

  private report(): void {
    try {
      if (!this.stopped.aborted) noteHealth(this.daemon, GATEWAY, this.fault ?? allowList(readSecrets()).fault);
    } catch {
      // A store that cannot be written must not end the polling; the next poll reports again.
    }
  }

  private pause(ms: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, ms);
      this.endPause = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }
}
