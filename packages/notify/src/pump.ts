import { SECOND } from '@acca/protocol/time';
import { updateChannel, waitingNotices } from '@acca/store/channels';
import { openSessions } from '@acca/store/sessions';
import type { Daemon } from '@acca/supervisor/daemon';
import { asFault, backoff, type Channel, type ChannelFault, type Message, UNTIL_MENDED } from './channel';
import { noteHealth } from './health';
import { expectsCompany, firstRun, MOST_MERGED, messageFor } from './merge';

/** Longer than the composer gathers, so that the news that ended a wait for company has been stored. */
const COMPANY_CHECK_MS = 200;
const STORE_RETRY = 10 * SECOND;

/** Carries one channel's notices out in order. Each channel has its own, so that none waits for another. */
export class Pump {
  private timer: NodeJS.Timeout | undefined;
  private isSending = false;
  private isStopped = false;
  private wasExpecting = false;
  private failures = 0;
  private fault: ChannelFault | null = null;
  /** The last notice that left, kept here too so that a store that cannot be written repeats nothing. */
  private unsaved: number | null = null;

  constructor(
    private readonly daemon: Daemon,
    public channel: Channel,
    /** Brings `channel` up to date, or stops this pump. */
    private readonly readSettings: () => void,
  ) {}

  wake(): void {
    if (!this.timer && !this.isSending) this.turnAfter(0);
  }

  /** Ends a wait for the owner to mend the settings. A wait that the server asked for is kept. */
  retry(): void {
    if (this.fault?.retryAfter === UNTIL_MENDED && !this.isSending) this.turnAfter(0);
    else this.wake();
  }

  stop(): void {
    this.isStopped = true;
    clearTimeout(this.timer);
  }

  async attempt(message: Message): Promise<ChannelFault | null> {
    return this.channel.send(message).then(() => null, asFault);
  }

  private turnAfter(ms: number): void {
    clearTimeout(this.timer);
    if (this.isStopped) return;
    this.timer = setTimeout(async () => {
      this.timer = undefined;
      this.isSending = true;
      const wait = await this.turn().catch(() => STORE_RETRY);
      this.isSending = false;
      if (wait !== null) this.turnAfter(wait);
    }, ms);
  }

  /** Sends at most one message, and returns how long until the next turn, or null if nothing waits. */
  private async turn(): Promise<number | null> {
    this.savePosition();
    const { db } = this.daemon;
    const queue = waitingNotices(db, this.channel.name, MOST_MERGED + 1);
    const run = firstRun(queue);
    if (!run[0]) return null;

    const isExpecting = run.length === queue.length && expectsCompany(run[0], () => openSessions(db), Date.now());
    const holds = isExpecting || this.wasExpecting;
    this.wasExpecting = isExpecting;
    if (holds) return COMPANY_CHECK_MS;
    this.readSettings();
    if (this.isStopped) return null;

    this.fault = await this.attempt(messageFor(run, this.channel.showsFolders, Date.now()));
    this.failures = this.fault ? this.failures + 1 : 0;
    if (!this.fault) this.unsaved = run.at(-1)?.id ?? null;
    this.savePosition();
    noteHealth(this.daemon, this.channel.name, this.fault);
    return this.fault ? backoff(this.failures, this.fault) : this.channel.gap;
  }

  private savePosition(): void {
    if (this.unsaved !== null) updateChannel(this.daemon.db, this.channel.name, { position: this.unsaved });
    this.unsaved = null;
  }
}
