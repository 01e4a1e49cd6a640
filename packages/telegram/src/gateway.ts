import { setTimeout as delay } from 'node:timers/promises';
import { backoff, ChannelFault, UNTIL_MENDED } from '@acca/notify/channel';
import { noteHealth } from '@acca/notify/health';
import { readSecrets } from '@acca/platform/settings/secrets';
import { SECOND } from '@acca/protocol/time';
import type { Daemon } from '@acca/supervisor/daemon';
import { BotClient, POLL_LIMIT, POLL_SECONDS, Refusal } from './client';
import type { ConfirmGate } from './gate';
import { Horizon } from './horizon';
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
  private readonly horizon: Horizon;
  private fault: ChannelFault | null = null;
  private endPause = (): void => {};

  constructor(
    private readonly daemon: Daemon,
    private readonly gate: ConfirmGate,
    settings: BotSettings,
    private readonly stopped: AbortSignal,
    /** Stops this gateway if its settings have changed. */
    private readonly followSettings: () => void,
  ) {
    this.pairing = new Pairing(daemon.bus);
    this.client = new BotClient(settings, stopped);
    const botId = Number.parseInt(settings.token, 10);
    this.offset = new Offset(daemon.db, botId);
    this.horizon = new Horizon(daemon.db, botId);
    stopped.addEventListener('abort', () => this.endPause());
    void this.poll();
  }

  /** The settings may have been mended. */
  retry(): void {
    if (this.fault?.retryAfter === UNTIL_MENDED) this.endPause();
    else if (!this.fault) this.report();
  }

  private async poll(): Promise<void> {
    const { daemon, client, gate, offset, horizon, pairing, stopped } = this;
    let reception: Reception | undefined;
    let failures = 0;
    // A poll that is not held shows at once that all is well. It cannot show that a rival has gone.
    let seconds = 0;
    while (!stopped.aborted) {
      try {
        reception ??= new Reception(
          { daemon, client, gate, offset, horizon, pairing, stopped },
          await client.username(),
        );
        const began = performance.now();
        // Not the time of the answer, which a machine that slept may read hours after it came.
        const askedAt = Date.now();
        const updates = await client.updates(offset.read(), seconds);
        this.followSettings();
        stopped.throwIfAborted();
        const isHollow = seconds > 0 && updates.length === 0 && performance.now() - began < SECOND;
        if (seconds > 0) failures = 0;
        [this.fault, seconds] = [null, POLL_SECONDS];
        this.report();
        await reception.receive(updates);
        if (updates.length < POLL_LIMIT) horizon.moveTo(askedAt);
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
