import { STREAMS, type StreamId } from '@acca/platform/channel';
import type { Peer } from './daemon-link';
import type { VirtualScreen } from './screen';

const BEHIND_BYTES = 512 * 1024;
const STALL_PATIENCE_MS = 1000;
const FRAME_BYTES = 1024 * 1024;
const CLEAR_SCREEN = '\x1b[0m\x1b[H\x1b[2J';

/** The client that is attached to a session. */
export class Viewer {
  private queued: Buffer[] | null = null;
  private stallTimer: NodeJS.Timeout | null = null;
  private isSkipping = false;

  /** `screen` is null for piped output, of which no byte may be skipped. */
  constructor(
    readonly peer: Peer,
    private readonly screen: VirtualScreen | null,
    private readonly onBacklog: (isBehind: boolean) => void,
  ) {
    peer.socket.on('drain', () => this.catchUp());
  }

  show(bytes: Buffer, stream: StreamId): void {
    if (this.isSkipping) return;
    if (this.queued) this.queued.push(bytes);
    else if (!this.peer.sendBytes(bytes, stream) && this.peer.socket.writableLength > BEHIND_BYTES) this.fallBehind();
  }

  repaint(): void {
    if (!this.screen || this.queued) return;
    const queued: Buffer[] = [];
    this.queued = queued;
    this.screen.snapshot((drawing) => {
      this.queued = null;
      const bytes = Buffer.concat([Buffer.from(CLEAR_SCREEN + drawing), ...queued]);
      for (let start = 0; start < bytes.length; start += FRAME_BYTES) {
        this.show(bytes.subarray(start, start + FRAME_BYTES), STREAMS.main);
      }
    });
  }

  dismiss(): void {
    this.endBacklog();
    this.peer.socket.removeAllListeners('drain');
    this.peer.onBytes = () => {};
    this.peer.onMessage = () => {};
  }

  // A slow terminal slows the agent, as it would without acca. One that stalls must not stop the night's work.
  private fallBehind(): void {
    this.onBacklog(true);
    if (!this.screen || this.stallTimer) return;
    this.stallTimer = setTimeout(() => {
      this.isSkipping = true;
      this.endBacklog();
    }, STALL_PATIENCE_MS);
  }

  private catchUp(): void {
    this.endBacklog();
    if (!this.isSkipping) return;
    this.isSkipping = false;
    this.repaint();
  }

  private endBacklog(): void {
    if (this.stallTimer) clearTimeout(this.stallTimer);
    this.stallTimer = null;
    this.onBacklog(false);
  }
}
