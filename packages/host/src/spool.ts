import { ftruncateSync, openSync, writeSync } from 'node:fs';
import type { NumberedSignal, Signal } from '@acca/protocol/signals';

/** Keeps each signal, numbered, until the daemon has stored it. The file is for when the host dies first. */
export class Spool {
  last = 0;
  onSignal: (signal: NumberedSignal) => void = () => {};
  private waiting: NumberedSignal[] = [];
  private readonly file: number;

  constructor(path: string) {
    this.file = openSync(path, 'a', 0o600);
  }

  add(signal: Signal, at: number = Date.now()): void {
    const numbered = { number: ++this.last, at, signal };
    this.waiting.push(numbered);
    try {
      // The leading break keeps this line apart from one that a full disk cut short.
      writeSync(this.file, `\n${JSON.stringify(numbered)}\n`);
    } catch {
      // A full disk must not take the agent down. The copy in memory still gets through.
    }
    this.onSignal(numbered);
  }

  /** Forgets all up to `number`, and returns the rest. */
  acknowledge(number: number): NumberedSignal[] {
    const before = this.waiting.length;
    this.waiting = this.waiting.filter((signal) => signal.number > number);
    if (before > 0 && this.waiting.length === 0) ftruncateSync(this.file);
    return this.waiting;
  }
}
