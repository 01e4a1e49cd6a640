import type { Screen } from '@acca/agents/adapter';
import { keepHeapSmall } from '@acca/platform/heap';
import type { TerminalSize } from '@acca/protocol/wire';
import { Batches } from './batches';
import type { Emulator } from './emulator';

const DEFAULT_SIZE: TerminalSize = { cols: 120, rows: 40 };
const MAX_DIMENSION = 1000;
const BATCH = { bytes: 512 * 1024, ms: 25 };
const FLOOD_BYTES = 64 * 1024;
const PAUSE_AT_BYTES = 2 * BATCH.bytes;
const RESUME_AT_BYTES = BATCH.bytes;

/** What the agent has drawn, whether or not anyone is looking. */
export class VirtualScreen {
  onAnswer: (answer: string) => void = () => {};
  onPasteModeOff: () => void = () => {};
  onBacklog: (isBehind: boolean) => void = () => {};
  size = DEFAULT_SIZE;
  takesPaste = false;
  /** Loaded at the first output, so that the agent's start does not wait for it. */
  private emulator: Promise<Emulator> | null = null;
  private readonly undrawn = new Batches(BATCH, (batch) => this.draw(batch));
  private isPiped = false;
  private unparsedBytes = 0;
  private isBehind = false;

  write(bytes: Buffer): void {
    this.undrawn.add(bytes);
  }

  resize({ cols, rows }: TerminalSize): void {
    this.undrawn.flush();
    const size = { cols: dimension(cols, DEFAULT_SIZE.cols), rows: dimension(rows, DEFAULT_SIZE.rows) };
    this.size = size;
    void this.emulator?.then((emulator) => emulator.resize(size));
  }

  /** Empties the screen for a new process. */
  clear({ piped }: { piped: boolean }): void {
    this.undrawn.flush();
    this.isPiped = piped;
    this.takesPaste = false;
    void this.emulator?.then((emulator) => emulator.reset({ piped }));
  }

  /** The screen once all that was written so far has been drawn. */
  read(): Promise<Screen> {
    return new Promise((resolve) => this.whenDrawn((emulator) => resolve(emulator.visible())));
  }

  /** Hands over the bytes that draw all that was written so far, and nothing later, on another terminal. */
  snapshot(take: (drawing: string) => void): void {
    this.whenDrawn((emulator) => take(emulator.serialize()));
  }

  private draw(batch: Buffer): void {
    if (batch.length >= FLOOD_BYTES) keepHeapSmall();
    this.countUnparsed(batch.length);
    void this.loaded().then((emulator) => emulator.draw(batch, () => this.countUnparsed(-batch.length)));
  }

  private whenDrawn(then: (emulator: Emulator) => void): void {
    this.undrawn.flush();
    void this.loaded().then((emulator) => emulator.whenDrawn(() => then(emulator)));
  }

  private loaded(): Promise<Emulator> {
    const { size } = this;
    this.emulator ??= import('./emulator').then(({ Emulator }) => {
      const emulator = new Emulator(size, {
        onAnswer: (answer) => this.onAnswer(answer),
        onPasteMode: (isOn) => {
          this.takesPaste = isOn;
          if (!isOn) this.onPasteModeOff();
        },
      });
      emulator.reset({ piped: this.isPiped });
      return emulator;
    });
    return this.emulator;
  }

  private countUnparsed(change: number): void {
    this.unparsedBytes += change;
    const isBehind = this.unparsedBytes > (this.isBehind ? RESUME_AT_BYTES : PAUSE_AT_BYTES);
    if (isBehind === this.isBehind) return;
    this.isBehind = isBehind;
    this.onBacklog(isBehind);
  }
}

function dimension(wanted: number, fallback: number): number {
  return Number.isInteger(wanted) && wanted > 1 ? Math.min(wanted, MAX_DIMENSION) : fallback;
}
