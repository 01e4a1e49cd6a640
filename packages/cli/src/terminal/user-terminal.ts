import { spawnSync } from 'node:child_process';

const ENTER_ALTERNATE = Buffer.from('\x1b[?1049h');
const LEAVE_ALTERNATE = Buffer.from('\x1b[?1049l');

/** Turns off all that an agent may have turned on: colours, mouse, paste, focus, key protocols and the scroll region. */
const PLAIN_MODES =
  '\x1b[?2026l\x1b[0m\x1b[?1000l\x1b[?1002l\x1b[?1003l\x1b[?1004l\x1b[?1006l\x1b[?1007l\x1b[?2004l\x1b[?2031l' +
  '\x1b[<99u\x1b[>4m\x1b[?1l\x1b>\x1b[?7h\x1b[0 q\x1b7\x1b[r\x1b8\x1b[?25h';

/** The user's terminal while it is lent to an agent. */
export class UserTerminal {
  private isLent = false;
  private isAlternate = false;
  private tail: Buffer = Buffer.alloc(0);

  lend(): void {
    this.isLent = true;
    process.stdin.setRawMode(true);
    // Node's raw mode still rewrites line feeds, which the agent's own terminal has already done where it was wanted.
    spawnSync('stty', ['-opost'], { stdio: ['inherit', 'ignore', 'ignore'] });
    process.stdin.resume();
  }

  /** Leaving the alternate screen when not on it would move the cursor, so it is tracked. */
  note(output: Buffer): void {
    const seam = Buffer.concat([this.tail, output.subarray(0, ENTER_ALTERNATE.length)]);
    for (const bytes of [seam, output]) {
      if (!bytes.includes('\x1b[?1049')) continue;
      const lead = bytes.lastIndexOf(ENTER_ALTERNATE) - bytes.lastIndexOf(LEAVE_ALTERNATE);
      if (lead !== 0) this.isAlternate = lead > 0;
    }
    this.tail = (output.length < ENTER_ALTERNATE.length ? seam : output).subarray(1 - ENTER_ALTERNATE.length);
  }

  /** `belowScreen`: the agent is still drawing, so the cursor may be in the middle of its picture. */
  reclaim({ belowScreen }: { belowScreen: boolean }): void {
    if (!this.isLent) return;
    this.isLent = false;
    const move = this.isAlternate ? `${LEAVE_ALTERNATE}\x1b[<99u` : belowScreen ? '\x1b[999B\r\n' : '';
    process.stdout.write(PLAIN_MODES + move);
    this.isAlternate = false;
    process.stdin.setRawMode(false);
    process.stdin.pause();
  }
}
