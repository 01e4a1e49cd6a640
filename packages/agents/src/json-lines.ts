import { closeSync, type FSWatcher, fstatSync, openSync, readSync, statSync, watch } from 'node:fs';
import { type JsonObject, parseObject } from './json';

const BLOCK_BYTES = 256 * 1024;

/** A longer record is a large tool result or an image. It is passed over, so that it cannot grow the host. */
const MAX_RECORD_BYTES = 8 * 1024 * 1024;
const NEWLINE = 0x0a;

export function sizeOf(path: string): number | null {
  return statSync(path, { throwIfNoEntry: false })?.size ?? null;
}

/** The last thing that `pick` finds in a file of JSON lines. It reads back from the end no further than it has to. */
export function lastRecord<Found>(path: string, pick: (record: JsonObject) => Found | null): Found | null {
  const size = sizeOf(path) ?? 0;
  let found: Found | null = null;
  for (let back = BLOCK_BYTES; ; back *= 8) {
    const tail = new JsonLinesTail(path, Math.max(0, size - back), (record) => {
      found = pick(record) ?? found;
    });
    tail.close();
    tail.drain();
    if (found !== null || back >= size) return found;
  }
}

/** Follows a file of JSON lines that an agent appends to. */
export class JsonLinesTail {
  /** The offset just past the last whole line. */
  cursor: number;
  private readTo: number;
  private partial: Buffer[] = [];
  private watcher: FSWatcher | null = null;

  constructor(
    readonly path: string,
    from: number,
    private readonly onRecord: (record: JsonObject) => void,
  ) {
    this.cursor = from;
    this.readTo = from;
    try {
      this.watcher = watch(path, { persistent: false }, () => this.drain()).on('error', () => {});
    } catch {
      // The system's watches can run out. The host also drains whenever the agent prints, and before it types.
    }
  }

  drain(): void {
    if ((sizeOf(this.path) ?? this.readTo) === this.readTo) return;
    const file = openSync(this.path, 'r');
    try {
      const { size } = fstatSync(file);
      if (size < this.readTo) this.skipTo(size);
      while (this.readTo < size) {
        const block = Buffer.allocUnsafe(Math.min(BLOCK_BYTES, size - this.readTo));
        const length = readSync(file, block, 0, block.length, this.readTo);
        if (length === 0) break;
        this.take(block.subarray(0, length));
      }
    } finally {
      closeSync(file);
    }
  }

  close(): void {
    this.watcher?.close();
  }

  // A file that shrank was rewritten, and what it holds now has been seen before.
  private skipTo(offset: number): void {
    this.cursor = offset;
    this.readTo = offset;
    this.partial = [];
  }

  private take(block: Buffer): void {
    const blockStart = this.readTo;
    this.readTo += block.length;
    let start = 0;
    for (let end = block.indexOf(NEWLINE); end >= 0; end = block.indexOf(NEWLINE, start)) {
      const fits = blockStart + end - this.cursor <= MAX_RECORD_BYTES;
      const line = fits ? Buffer.concat([...this.partial, block.subarray(start, end)]).toString() : '';
      this.partial = [];
      start = end + 1;
      this.cursor = blockStart + start;
      this.onRecord(parseObject(line));
    }
    if (this.readTo - this.cursor <= MAX_RECORD_BYTES) this.partial.push(block.subarray(start));
  }
}
