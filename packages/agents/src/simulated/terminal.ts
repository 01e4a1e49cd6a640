import type { Conversation } from './conversation';

const PASTE_START = '\x1b[200~';
const PASTE_END = '\x1b[201~';
const ENTER_MODES = '\x1b[?1049h\x1b[?2004h';
const LEAVE_MODES = '\x1b[?2004l\x1b[?1049l';

/** The simulated agent's prompt: a history, an input box, and the keys that acca has to get right. */
export class SimulatedTerminal {
  private history = ['Simulated agent: no account and no network are used.'];
  private draft = '';
  private stash = '';
  private busy = false;
  private unread = '';

  constructor(private readonly conversation: Conversation) {}

  start(firstPrompt: string | undefined): void {
    process.stdin.setRawMode(true).setEncoding('utf8');
    process.stdin.on('data', (text: string) => this.read(text));
    process.stdout.on('resize', () => this.draw());
    process.on('SIGCONT', () => this.takeScreen());
    this.takeScreen();
    if (firstPrompt) void this.submit(firstPrompt);
  }

  private takeScreen(): void {
    process.stdout.write(ENTER_MODES);
    this.draw();
  }

  private read(text: string): void {
    this.unread += text;
    while (this.unread) {
      const isPaste = this.unread.startsWith(PASTE_START);
      const length = isPaste ? this.unread.indexOf(PASTE_END) : 1;
      if (length < 0) break;
      if (isPaste) this.draft += this.unread.slice(PASTE_START.length, length);
      else this.press(this.unread.charAt(0));
      this.unread = this.unread.slice(isPaste ? length + PASTE_END.length : 1);
    }
    this.draw();
  }

  private press(key: string): void {
    if (key === '\x03') this.quit();
    else if (key === '\x1a') process.stdout.write(LEAVE_MODES, () => process.kill(0, 'SIGTSTP'));
    else if (key === '\x13') [this.draft, this.stash] = this.draft ? ['', this.draft] : [this.stash, ''];
    else if (key === '\x7f') this.draft = this.draft.slice(0, -1);
    else if (key === '\r' && this.draft === '/exit') this.quit();
    else if (key === '\r' && this.draft && !this.busy) void this.submit(this.draft);
    else if (key >= ' ') this.draft += key;
  }

  private async submit(prompt: string): Promise<void> {
    [this.draft, this.stash] = [this.stash, ''];
    this.history.push(`❯ ${prompt}`);
    this.busy = true;
    this.draw();
    const { failed, text } = await this.conversation.turn(prompt);
    this.history.push(failed ? `  ⎿  ${text}` : `● ${text}`);
    this.busy = false;
    this.draw();
  }

  private quit(): void {
    process.stdout.write(LEAVE_MODES);
    process.exit(0);
  }

  private draw(): void {
    const { columns, rows } = process.stdout;
    const wrap = (text: string): string[] =>
      (text.match(new RegExp(`.{1,${columns - 3}}`, 'g')) ?? []).map((line, index) => (index ? `  ${line}` : line));
    const rule = '─'.repeat(columns);
    const footer = `  simulated${this.busy ? ' · esc to interrupt' : ''}${this.stash ? ' · stashed' : ''}`;
    const box = [rule, ...wrap(`❯\u00a0${this.draft}`).slice(0, 10), rule, footer];
    const lines = [...this.history.slice(-rows).flatMap(wrap), '', ...box].slice(-rows);
    process.stdout.write(`\x1b[H${lines.map((line) => `\x1b[K${line}`).join('\r\n')}\x1b[J`);
  }
}
