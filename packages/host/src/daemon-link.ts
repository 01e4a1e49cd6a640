import { existsSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import type { Channel } from '@acca/platform/channel';
import { reachDaemon } from '@acca/platform/daemon-client';
import { hostPath } from '@acca/platform/paths';
import { identify } from '@acca/platform/processes';
import { MINUTE } from '@acca/protocol/time';
import type { FromHost, Orders, ToHost } from '@acca/protocol/wire';
import type { Spool } from './spool';

export type Peer = Channel<ToHost, FromHost>;

const SIGNALS_PER_MESSAGE = 1000;
const FIRST_REVIVAL_DELAY_MS = 200;

/** The host's side of its line to the daemon: signals go up, orders come down. */
export class DaemonLink {
  onChange: () => void = () => {};
  /** Whether the last orders had something left to do. It outlasts the link, since that still has to be done. */
  hasWorkPending = false;
  private peer: Peer | null = null;
  private orders: Orders | null = null;
  private readonly waiters: (() => void)[] = [];
  private reviving = false;
  private dismissed = false;

  constructor(
    private readonly hostId: string,
    private readonly spool: Spool,
  ) {
    spool.onSignal = (signal) => this.peer?.send({ type: 'signals', signals: [signal] });
  }

  get isUp(): boolean {
    return this.peer !== null;
  }

  /** The orders, if they were given in the light of every signal. Nothing is done on any others. */
  get currentOrders(): Orders | null {
    return this.orders?.seen === this.spool.last ? this.orders : null;
  }

  get latestOrders(): Orders | null {
    return this.orders;
  }

  /** Waits until the daemon has weighed every signal so far, or has gone. */
  async caughtUp(): Promise<void> {
    while (this.isUp && !this.currentOrders) await new Promise<void>((wake) => this.waiters.push(wake));
  }

  open(peer: Peer, after: number): void {
    this.peer?.socket.destroy();
    this.spool.retellAfter(after);
    this.peer = peer;
    this.orders = null;
    this.dismissed = false;
    peer.onMessage = (message) => this.receive(message);
    void peer.closed.then(() => this.lose(peer));
    const backlog = this.spool.acknowledge(after);
    for (let start = 0; start < backlog.length; start += SIGNALS_PER_MESSAGE) {
      peer.send({ type: 'signals', signals: backlog.slice(start, start + SIGNALS_PER_MESSAGE) });
    }
    peer.send({ type: 'linked', process: identify(process.pid) });
  }

  private receive(message: ToHost): void {
    if (message.type === 'goodbye') this.dismissed = true;
    if (message.type !== 'orders') return;
    this.orders = message.orders;
    const { keep, delivery, glance } = message.orders;
    this.hasWorkPending = keep && (delivery !== null || !['RUNNING', 'RESUMED'].includes(glance.status));
    this.spool.acknowledge(message.orders.seen);
    this.noteChange();
  }

  private lose(peer: Peer): void {
    if (this.peer !== peer) return;
    this.peer = null;
    this.orders = null;
    if (!this.reviving) void this.reviveDaemon();
    this.noteChange();
  }

  private noteChange(): void {
    for (const wake of this.waiters.splice(0)) wake();
    this.onChange();
  }

  /** Without this, a daemon that crashed would leave the wait with nobody to end it. */
  private async reviveDaemon(): Promise<void> {
    this.reviving = true;
    for (let pause = FIRST_REVIVAL_DELAY_MS; ; pause = Math.min(pause * 4, MINUTE)) {
      // Spread out, so that many hosts do not each start one.
      await delay(pause * (1 + 4 * Math.random()));
      if (this.peer || this.dismissed || !existsSync(hostPath(this.hostId))) break;
      await reachDaemon().then(
        (daemon) => daemon.end(),
        () => {},
      );
    }
    this.reviving = false;
  }
}
