import { constants } from 'node:os';
import { STREAMS, type StreamId } from '@acca/platform/channel';
import { callDaemon } from '@acca/platform/daemon-client';
import { stopCommand } from '@acca/protocol/commands/sessions';
import { SECOND } from '@acca/protocol/time';
import type { FromHost, SessionGlance } from '@acca/protocol/wire';
import { warn } from '../output';
import { DAEMON_DOWN, describeGlance } from './farewell';
import { exitCodeOf, type HostChannel, passOn, type Relay } from './host-line';

/** More than this is no message about a limit, so it is passed on. */
const MAX_HELD_BYTES = 16 * 1024 * 1024;
const ERASE_LINE = '\r\x1b[K';

export interface PipedOptions {
  sessionId: string;
  /** Pass stdout on as it comes, and not just that of the last run. */
  streams: boolean;
  /** Leave once stdin has been handed over. */
  detach: boolean;
}

/** Stands in for a headless agent in a pipeline, across all the runs that it takes to finish. */
export class PipedRelay implements Relay {
  readonly finished: Promise<number>;
  private settle: (exitCode: number) => void = () => {};
  private held: Buffer[] = [];
  private heldBytes = 0;
  private isRunning = true;
  private isOver = false;
  private exitCode = 1;
  private countdown: NodeJS.Timeout | undefined;
  private announced = '';

  constructor(
    private readonly host: HostChannel,
    private readonly options: PipedOptions,
  ) {
    this.finished = new Promise((resolve) => {
      this.settle = resolve;
    });
  }

  begin(): void {
    for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => void this.interrupt(signal));
    void this.host.closed.then(() => {
      this.exitCode = 1;
      this.finish(`The session's host was lost, and its output with it. See: acca status`);
    });
    this.forwardInput();
  }

  onBytes(bytes: Buffer, stream: StreamId): void {
    if (this.options.detach) return;
    if (stream === STREAMS.error) return passOn(this.host, process.stderr, bytes);
    this.held.push(bytes);
    this.heldBytes += bytes.length;
    if (this.options.streams || this.heldBytes > MAX_HELD_BYTES) this.flush();
  }

  onMessage(message: FromHost): void {
    if (message.type === 'released' || (message.type === 'exited' && this.options.detach)) {
      this.exitCode = 0;
      this.finish();
    } else if (message.type === 'started') {
      this.endCountdown();
      this.isRunning = true;
      this.held = [];
      this.heldBytes = 0;
    } else if (message.type === 'exited') {
      this.isRunning = false;
      this.exitCode = exitCodeOf(message);
      if (message.glance) this.follow(message.glance);
      else if (message.stopped) warn(DAEMON_DOWN);
      else this.finish();
    } else if (message.type === 'glance' && !this.isRunning) this.follow(message.glance);
  }

  private forwardInput(): void {
    const ended = (): void => this.host.send({ type: this.options.detach ? 'detach' : 'inputEnded' });
    if (process.stdin.isTTY) return ended();
    process.stdin.on('end', ended).on('error', ended);
    process.stdin.on('data', (bytes: Buffer) => {
      if (this.host.sendBytes(bytes)) return;
      process.stdin.pause();
      this.host.socket.once('drain', () => process.stdin.resume());
    });
  }

  private follow(glance: SessionGlance): void {
    this.endCountdown();
    if (glance.status === 'RUNNING' || glance.status === 'RESUMED') this.flush();
    else if (glance.status === 'WAITING' || glance.asks) this.showWait(glance);
    else if (glance.status !== 'LIMIT_HIT') this.finish(glance.reason);
  }

  private showWait(glance: SessionGlance): void {
    const line = (): string =>
      `${glance.reason && !glance.asks ? 'The turn was lost.' : 'Usage limit hit.'} ${describeGlance(glance)}`;
    if (process.stderr.isTTY && !glance.asks) {
      const draw = (): boolean =>
        process.stderr.write(
          `${ERASE_LINE}${`acca: ${line()} Ctrl+C cancels.`.slice(0, (process.stderr.columns || 80) - 1)}`,
        );
      this.countdown = setInterval(draw, SECOND);
      draw();
      return;
    }
    const wait = `${glance.resetAt} ${glance.asks}`;
    if (wait !== this.announced) warn(line());
    this.announced = wait;
  }

  private endCountdown(): void {
    if (this.countdown) process.stderr.write(ERASE_LINE);
    clearInterval(this.countdown);
    this.countdown = undefined;
  }

  private async interrupt(signal: 'SIGINT' | 'SIGTERM'): Promise<void> {
    if (this.isRunning) return this.host.send({ type: 'signal', signal });
    this.held = [];
    this.exitCode = 128 + constants.signals[signal];
    this.host.onMessage = () => {};
    await callDaemon(stopCommand, { session: this.options.sessionId }).then(
      () => this.finish('Cancelled. Nothing will be continued.'),
      () => this.finish(`The wait could not be cancelled. Try: acca cancel ${this.options.sessionId}`),
    );
  }

  private flush(): void {
    for (const bytes of this.held.splice(0)) passOn(this.host, process.stdout, bytes);
  }

  private finish(note: string | null = null): void {
    if (this.isOver) return;
    this.isOver = true;
    this.endCountdown();
    this.flush();
    if (note) warn(note);
    process.stdin.destroy();
    this.settle(this.exitCode);
  }
}
