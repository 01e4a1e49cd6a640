// What a terminal sends by itself: answers to queries, focus changes and mouse reports.
const NOT_TYPED =
  // biome-ignore lint/suspicious/noControlCharactersInRegex: these are escape sequences
  /\x1b(?:\[(?:[IO]|[?>][\d;]*(?:[cnuR]|\$y)|[\d;]+(?:[Rnt]|\$y)|<[\d;]+[Mm]|M...)|[\]P_][^\x07\x1b]*(?:\x07|\x1b\\))/gs;

// biome-ignore lint/suspicious/noControlCharactersInRegex: Ctrl+Z, plain and in the two extended keyboard protocols
const SUSPEND_KEY = /\x1a|\x1b\[(?:122(?::\d*)*;5(?::1)?u|27;5;122~)/;

/** Stands between a person's keys and the agent: knows when they last typed, and can make their keys wait. */
export class Keyboard {
  private typedAt = Number.NEGATIVE_INFINITY;
  private suspendPressedAt = Number.NEGATIVE_INFINITY;
  private waiting: Buffer[] | null = null;

  constructor(private readonly toAgent: (keys: Buffer) => void) {}

  get quietForMs(): number {
    return performance.now() - this.typedAt;
  }

  get sinceSuspendKeyMs(): number {
    return performance.now() - this.suspendPressedAt;
  }

  press(keys: Buffer): void {
    if (this.waiting) this.waiting.push(keys);
    else this.toAgent(keys);
    const typed = keys.toString('latin1').replace(NOT_TYPED, '');
    if (typed) this.typedAt = performance.now();
    if (SUSPEND_KEY.test(typed)) this.suspendPressedAt = performance.now();
  }

  /** Runs `work` with the prompt to itself. Keys pressed meanwhile reach the agent afterwards, in order. */
  async exclusively(work: () => Promise<void>): Promise<void> {
    const waiting: Buffer[] = [];
    this.waiting = waiting;
    try {
      await work();
    } finally {
      this.waiting = null;
      for (const keys of waiting) this.toAgent(keys);
    }
  }
}
