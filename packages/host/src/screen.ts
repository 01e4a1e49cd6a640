import type { Screen } from '@acca/agents/adapter';
import { oneLine } from '@acca/protocol/text';
import type { TerminalSize } from '@acca/protocol/wire';
import { SerializeAddon } from '@xterm/addon-serialize';
import { Unicode11Addon } from '@xterm/addon-unicode11';
import { type IBufferLine, Terminal } from '@xterm/headless';
import { TerminalModes } from './terminal-modes';

const SCROLLBACK_ROWS = 500;
const PAUSE_AT_BYTES = 256 * 1024;
const RESUME_AT_BYTES = 64 * 1024;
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

  write(bytes: Uint8Array): void {
    this.countUnparsed(bytes.length);
    this.terminal.write(bytes, () => this.countUnparsed(-bytes.length));
  }

  resize({ cols, rows }: TerminalSize): void {
    this.terminal.resize(dimension(cols, DEFAULT_SIZE.cols), dimension(rows, DEFAULT_SIZE.rows));
  }

  /** Empties the screen for a new process. */
  clear({ piped }: { piped: boolean }): void {
    this.terminal.options.convertEol = piped;
    this.terminal.write('\x1bc', () => {
      this.modes.reset();
      this.title = '';
    });
  }

  /** The screen once all that was written so far has been drawn. */
  read(): Promise<Screen> {
    return new Promise((resolve) => this.terminal.write('', () => resolve(this.visible())));
  }

  /** Hands over the bytes that draw all that was written so far, and nothing later, on another terminal. */
  snapshot(take: (drawing: string) => void): void {
    this.terminal.write('', () => {
      const title = this.title && `\x1b]2;${oneLine(this.title)}\x07`;
      take(`${this.serializer.serialize()}${this.modes.sequences()}${title}`);
    });
  }

  private visible(): Screen {
    const buffer = this.terminal.buffer.active;
    const lineAt = (row: number): IBufferLine | undefined => buffer.getLine(buffer.baseY + row);
    const lines = Array.from(
      { length: this.terminal.rows },
      (_, row) => lineAt(row)?.translateToString(true).trimEnd() ?? '',
    );
    return { lines, title: this.title, typedText: (row) => withoutPlaceholder(lineAt(row)) };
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
