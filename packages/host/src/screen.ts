import type { Screen } from '@acca/agents/adapter';
import { oneLine } from '@acca/protocol/text';
import type { TerminalSize } from '@acca/protocol/wire';
import { SerializeAddon } from '@xterm/addon-serialize';
import { Unicode11Addon } from '@xterm/addon-unicode11';
import { type IBufferLine, Terminal } from '@xterm/headless';
import { Batches } from './batches';
import { withoutScrolledOut } from './scrolled-out';
import { TerminalModes } from './terminal-modes';

const SCROLLBACK_ROWS = 500;
const BATCH = { bytes: 1024 * 1024, ms: 25 };
const PAUSE_AT_BYTES = 1024 * 1024;
const RESUME_AT_BYTES = 256 * 1024;
const MAX_DIMENSION = 1000;

export const DEFAULT_SIZE: TerminalSize = { cols: 120, rows: 40 };

/** What the agent has drawn, whether or not anyone is looking. */
export class VirtualScreen {
  /** The terminal's answer to a query, such as for the cursor's position. */
  onAnswer: (answer: string) => void = () => {};
  onBacklog: (isBehind: boolean) => void = () => {};
  readonly modes: TerminalModes;
  private readonly terminal: Terminal;
  private readonly serializer = new SerializeAddon();
  private readonly undrawn = new Batches(BATCH, (batch) => this.draw(batch));
  private title = '';
  private unparsedBytes = 0;
  private isBehind = false;

  constructor() {
    this.terminal = new Terminal({
      ...DEFAULT_SIZE,
      scrollback: SCROLLBACK_ROWS,
      allowProposedApi: true,
      logLevel: 'off',
    });
    this.terminal.loadAddon(this.serializer);
    this.terminal.loadAddon(new Unicode11Addon());
    this.terminal.unicode.activeVersion = '11';
    this.terminal.onData((answer) => this.onAnswer(answer));
    this.terminal.onTitleChange((title) => {
      this.title = title;
    });
    this.modes = new TerminalModes(this.terminal);
  }

  get size(): TerminalSize {
    return { cols: this.terminal.cols, rows: this.terminal.rows };
  }

  get takesPaste(): boolean {
    return this.terminal.modes.bracketedPasteMode;
  }

  write(bytes: Buffer): void {
    this.undrawn.add(bytes);
  }

  resize({ cols, rows }: TerminalSize): void {
    this.undrawn.flush();
    this.terminal.resize(dimension(cols, DEFAULT_SIZE.cols), dimension(rows, DEFAULT_SIZE.rows));
  }

  /** Empties the screen for a new process. */
  clear({ piped }: { piped: boolean }): void {
    this.undrawn.flush();
    this.terminal.options.convertEol = piped;
    this.terminal.write('\x1bc', () => {
      this.modes.reset();
      this.title = '';
    });
  }

  /** The screen once all that was written so far has been drawn. */
  read(): Promise<Screen> {
    return new Promise((resolve) => this.whenDrawn(() => resolve(this.visible())));
  }

  /** Hands over the bytes that draw all that was written so far, and nothing later, on another terminal. */
  snapshot(take: (drawing: string) => void): void {
    this.whenDrawn(() => {
      const title = this.title && `\x1b]2;${oneLine(this.title)}\x07`;
      take(`${this.serializer.serialize()}${this.modes.sequences()}${title}`);
    });
  }

  private draw(batch: Buffer): void {
    // One screenful may only bring the cursor down, and a second scrolls out what it wrote over.
    const bytes = withoutScrolledOut(batch, 2 * this.terminal.rows + SCROLLBACK_ROWS);
    this.countUnparsed(bytes.length);
    this.terminal.write(bytes, () => this.countUnparsed(-bytes.length));
  }

  private whenDrawn(then: () => void): void {
    this.undrawn.flush();
    this.terminal.write('', then);
  }

  private visible(): Screen {
    const buffer = this.terminal.buffer.active;
    const lineAt = (row: number): IBufferLine | undefined => buffer.getLine(buffer.baseY + row);
    const lines = Array.from(
      { length: this.terminal.rows },
      (_, row) => lineAt(row)?.translateToString(true).trimEnd() ?? '',
    );
    return {
      lines,
      columns: this.terminal.cols,
      cursorRow: buffer.cursorY,
      title: this.title,
      typedText: (row) => withoutPlaceholder(lineAt(row)),
    };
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

/** A placeholder is dim, except for its first letter when the cursor is drawn there in inverse. */
function withoutPlaceholder(line: IBufferLine | undefined): string {
  let text = '';
  for (let column = 0; line && column < line.length; column++) {
    const cell = line.getCell(column);
    if (!cell || cell.getWidth() === 0) continue;
    const isPlaceholder = cell.isDim() || (cell.isInverse() && line.getCell(column + 1)?.isDim());
    text += (!isPlaceholder && cell.getChars()) || ' ';
  }
  return text.trimEnd();
}
