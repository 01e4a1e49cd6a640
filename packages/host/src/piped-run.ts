import { type Adapter, factsOf, isStop, presentMoment, type Watcher } from '@acca/agents/adapter';
import { STREAMS, type StreamId } from '@acca/platform/channel';
import type { Exit } from './agent-process';
import { LineSplitter } from './lines';
import type { Turns } from './turns';

const LAST_LINES = 3;
const MAX_MESSAGE_LINE = 2000;

/** Reads one headless run's output, and at its end says how its turn went if nothing better has. */
export class PipedRun {
  private readonly promptsBefore: number;
  private readonly lastLines = { stdout: [] as string[], stderr: [] as string[] };
  private readonly stdout = new LineSplitter((line) => this.take(line, 'stdout'));
  private readonly stderr = new LineSplitter((line) => this.take(line, 'stderr'));

  constructor(
    private readonly adapter: Adapter,
    private readonly watcher: Watcher,
    private readonly turns: Turns,
  ) {
    turns.forgetStop();
    this.promptsBefore = turns.promptCount;
  }

  push(bytes: Buffer, stream: StreamId): void {
    (stream === STREAMS.main ? this.stdout : this.stderr).push(bytes);
  }

  conclude({ code, signal }: Exit): void {
    this.stdout.flush();
    this.stderr.flush();
    this.watcher.drain();
    if (signal === 0) this.watcher.onExit?.(code);
    if (this.turns.isStopped || signal !== 0) return;
    // An answer may quote a limit message, so the output counts only when the run also failed.
    const readings = [...this.lastLines.stdout, ...this.lastLines.stderr]
      .filter(() => code !== 0)
      .map((line) => this.adapter.detectLimit(line, presentMoment()));
    const reading = readings.findLast(({ kind }) => isStop(kind));
    const facts = this.turns.suspicion ?? (reading && factsOf(reading, 'exit'));
    if (!facts && code !== 0) return;
    if (this.turns.promptCount === this.promptsBefore) this.turns.observe({ type: 'prompt' });
    if (facts) this.turns.fail(facts);
    else this.turns.observe({ type: 'finished' });
  }

  private take(line: string, stream: 'stdout' | 'stderr'): void {
    this.watcher.onLine?.(line, stream);
    const isProse = line.length > 0 && line.length <= MAX_MESSAGE_LINE && !line.startsWith('{');
    if (isProse) this.lastLines[stream] = [...this.lastLines[stream], line].slice(-LAST_LINES);
  }
}
