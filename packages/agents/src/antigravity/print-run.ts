import { type DetectLimit, type FailureFacts, factsOf, isStop, presentMoment, type Reading } from '../adapter';
import { asObject, asText, type JsonObject, parseObject } from '../json';

const ERROR_PREFIX = 'AGY_ERROR: ';

export interface PrintEvents {
  onConversation(id: string): void;
  onReply(): void;
}

/** Reads one run in print mode. Its versions end at a limit with code 3, with code 0 and an error, or with nothing. */
export class PrintRun {
  private error: Reading | null = null;
  private outcome: 'silent' | 'answered' | 'failed' = 'silent';

  constructor(
    private readonly detectLimit: DetectLimit,
    private readonly events: PrintEvents,
  ) {}

  read(line: string, stream: 'stdout' | 'stderr'): void {
    if (stream === 'stderr')
      return this.readError(
        line.startsWith(ERROR_PREFIX) ? asText(parseObject(line.slice(ERROR_PREFIX.length)).short_error) : line,
      );
    const record = line.startsWith('{') ? parseObject(line) : {};
    if ('event' in record || 'conversation_id' in record) this.readRecord(record);
    else if (line.trim() !== '') this.noteAnswer();
  }

  noteAnswer(): void {
    if (this.outcome === 'silent') this.outcome = 'answered';
  }

  readError(text: string): void {
    const reading = this.detectLimit(text, presentMoment());
    // The same countdown comes again in the summary, and still counts from when it was first seen.
    const addsNothing = this.error?.reset && (!reading.reset || reading.reset.words === this.error.reset.words);
    if (isStop(reading.kind) && !addsNothing) this.error = reading;
  }

  /** Why the run stopped, or null if it ended well or for a reason of its own. */
  conclude(code: number, readLog: () => string[]): FailureFacts | null {
    if (code === 0 && this.outcome === 'answered') return null;
    const isUnexplained = code === 0 && this.outcome === 'silent' && !this.error;
    if (isUnexplained) for (const line of readLog()) this.readLogLine(line);
    if (this.error) return factsOf(this.error, 'protocol');
    return isUnexplained
      ? { kind: 'transient', source: 'exit' }
      : code === 0
        ? { kind: 'not_a_limit', source: 'protocol' }
        : null;
  }

  private readRecord(record: JsonObject): void {
    const result = record.event === undefined ? record : asObject(record.result);
    this.events.onConversation(asText(record.conversation_id ?? result.conversation_id));
    if (asObject(record.step_update).text_delta) this.events.onReply();
    if (result.status === 'SUCCESS') this.outcome = 'answered';
    if (result.status !== 'ERROR') return;
    this.outcome = 'failed';
    this.readError(asText(result.error) || asText(result.response));
  }

  /** A log is full of passing errors, so only a spent quota is taken from it. */
  private readLogLine(line: string): void {
    if (/quota|capacity/i.test(line) && this.detectLimit(line, presentMoment()).kind === 'usage_limit')
      this.readError(line);
  }
}
