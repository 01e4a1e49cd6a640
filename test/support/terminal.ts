import headless from '@xterm/headless';
import { type IPty, spawn } from 'node-pty';
import { until } from './until';

/** A user's terminal window with one program in it. */
export class TerminalWindow {
  readonly screen = new headless.Terminal({ cols: 100, rows: 40, allowProposedApi: true });
  readonly exited: Promise<number>;
  readonly pty: IPty;
  /** Every byte that the program has written. */
  raw = '';
  isOpen = true;

  constructor(file: string, args: string[], options: { cwd: string; env: Record<string, string> }) {
    this.pty = spawn(file, args, { ...options, name: 'xterm-256color', cols: 100, rows: 40 });
    this.pty.onData((data) => {
      this.raw += data;
      this.screen.write(data);
    });
    this.screen.onData((answer) => this.type(answer));
    this.exited = new Promise((resolve) => {
      this.pty.onExit(({ exitCode, signal }) => {
        this.isOpen = false;
        this.screen.write('', () => resolve(signal ? 128 + signal : exitCode));
      });
    });
  }

  get text(): string {
    const buffer = this.screen.buffer.active;
    const rows = Array.from({ length: buffer.length }, (_, row) => buffer.getLine(row));
    return rows
      .map((row) => (row?.isWrapped ? '' : '\n') + row?.translateToString(true))
      .join('')
      .trim();
  }

  type(keys: string): void {
    if (this.isOpen) this.pty.write(keys);
  }

  /** Types a line as a person would: Enter only once the text shows. */
  async submit(line: string): Promise<void> {
    const before = this.text.split(line).length;
    this.type(line);
    await until(
      () => `the echo of "${line}" in:\n${this.text}`,
      () => this.text.split(line).length > before,
    );
    this.type('\r');
  }

  async shows(wanted: string | RegExp, timeoutMs?: number): Promise<void> {
    const isThere = () => (typeof wanted === 'string' ? this.text.includes(wanted) : wanted.test(this.text));
    await until(() => `${wanted} in:\n${this.text}`, isThere, timeoutMs);
  }

  resize(cols: number, rows: number): void {
    this.screen.resize(cols, rows);
    this.pty.resize(cols, rows);
  }

  /** Closes the window, which hangs up on the program. */
  close(): Promise<number> {
    if (this.isOpen) this.pty.kill('SIGHUP');
    return this.exited;
  }
}
