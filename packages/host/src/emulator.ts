import type { Screen } from '@acca/agents/adapter';
import { oneLine } from '@acca/protocol/text';
import type { TerminalSize } from '@acca/protocol/wire';
import { SerializeAddon } from '@xterm/addon-serialize';
import { Unicode11Addon } from '@xterm/addon-unicode11';
import { type IBufferLine, Terminal } from '@xterm/headless';
import { withoutScrolledOut } from './scrolled-out';
import { TerminalModes } from './terminal-modes';

const SCROLLBACK_ROWS = 500;

export interface EmulatorEvents {
  /** The terminal's answer to a query, such as for the cursor's position. */
  onAnswer(answer: string): void;
  onPasteMode(isOn: boolean): void;
}

/** A terminal with no window. */
export class Emulator {
  private readonly terminal: Terminal;
  private readonly modes: TerminalModes;
  private readonly serializer = new SerializeAddon();
  private title = '';

  constructor(size: TerminalSize, events: EmulatorEvents) {
    this.terminal = new Terminal({ ...size, scrollback: SCROLLBACK_ROWS, allowProposedApi: true, logLevel: 'off' });
    this.terminal.loadAddon(this.serializer);
    this.terminal.loadAddon(new Unicode11Addon());
    this.terminal.unicode.activeVersion = '11';
    this.terminal.onData(events.onAnswer);
    this.terminal.onTitleChange((title) => {
      this.title = title;
    });
    this.modes = new TerminalModes(this.terminal, events.onPasteMode);
  }

  /** Calls `drawn` when this, and nothing written after it, is on the screen. */
  draw(output: Buffer, drawn: () => void): void {
    // One screenful may only bring the cursor down, and a second scrolls out what it wrote over.
    this.terminal.write(withoutScrolledOut(output, 2 * this.terminal.rows + SCROLLBACK_ROWS), drawn);
  }

  whenDrawn(drawn: () => void): void {
    this.terminal.write('', drawn);
  }

  resize({ cols, rows }: TerminalSize): void {
    this.whenDrawn(() => this.terminal.resize(cols, rows));
  }

  reset({ piped }: { piped: boolean }): void {
    this.terminal.write('\x1bc', () => {
      this.terminal.options.convertEol = piped;
      this.modes.reset();
      this.title = '';
    });
  }

  /** The bytes that draw this screen, with its modes, on another terminal. */
  serialize(): string {
    const title = this.title && `\x1b]2;${oneLine(this.title)}\x07`;
    return `${this.serializer.serialize()}${this.modes.sequences()}${title}`;
  }

  visible(): Screen {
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
