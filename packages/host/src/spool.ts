import { ftruncateSync, openSync, writeSync } from 'node:fs';
import type { NumberedSignal, Signal } from '@acca/protocol/signals';

/** Signals of which only the latest matters, by what they tell of. */
const TOPICS: Partial<Record<Signal['type'], string>> = {
  'process.started': 'process',
  'process.exited': 'process',
  'turn.failed': 'turn',
  'turn.accepted': 'turn',
  'activity.changed': 'activity',
  'terminal.changed': 'terminal',
};

/** Keeps each signal, numbered, until the daemon has stored it. The file is for when the host dies first. */
export class Spool {
  last = 0;
  onSignal: (signal: NumberedSignal) => void = () => {};
  private waiting: NumberedSignal[] = [];
  private readonly latest = new Map<string, NumberedSignal>([
    ['activity', { number: 0, at: Date.now(), signal: { type: 'activity.changed', activity: 'idle' } }],
  ]);
  private readonly file: number;

  constructor(path: string) {
    this.file = openSync(path, 'a', 0o600);
  }

  add(signal: Signal, at: number = Date.now()): void {
    const numbered = { number: ++this.last, at, signal };
    this.waiting.push(numbered);
    const topic = TOPICS[signal.type];
    if (topic) this.latest.set(topic, numbered);
    try {
      // The leading break keeps this line apart from one that a full disk cut short.
      writeSync(this.file, `\n${JSON.stringify(numbered)}\n`);
    } catch {
      // A full disk must not take the agent down. The copy in memory still gets through.
    }
    this.onSignal(numbered);
  }

  /** A store that was restored from a backup lacks signals that it once had. It is told again how things stand. */
  retellAfter(stored: number): void {
    if (stored + 1 >= (this.waiting[0]?.number ?? this.last + 1)) return;
    const known = [...this.latest.values()].sort((a, b) => a.number - b.number);
    for (const { signal, at } of known) this.add(signal, at);
  }

  /** Forgets all up to `number`, and returns the rest. */
  acknowledge(number: number): NumberedSignal[] {
    const before = this.waiting.length;
    this.waiting = this.waiting.filter((signal) => signal.number > number);
    if (before > 0 && this.waiting.length === 0) ftruncateSync(this.file);
    return this.waiting;
  }
}
