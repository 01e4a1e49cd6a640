import { emitKeypressEvents, type Key } from 'node:readline';
import { callDaemon } from '@acca/platform/daemon-client';
import { explainFault } from '@acca/platform/faults';
import { cancelCommand, resumeNowCommand } from '@acca/protocol/commands/sessions';
import { ROUTINE_EVENTS } from '@acca/protocol/events';
import { labelOf } from '@acca/protocol/session';
import { SECOND } from '@acca/protocol/time';
import type { Database } from '@acca/store/database';
import { latestEvents } from '@acca/store/events';
import { readStore } from '@acca/store/reading';
import { getSession } from '@acca/store/sessions';
import type { Snapshot, StatusFeed } from './feed';
import { frameOf } from './frame';

// The alternate screen with no cursor and no wrapping, and with pastes marked so that their letters are not keys.
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h';
const LEAVE = '\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l';
const NOTICE_LIFE = 6 * SECOND;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** A session at the stop that the person saw, so that a key never acts on a later one. */
interface Target {
  session: string;
  stop: string | undefined;
  label: string;
}

/** Keeps the status on screen until the person leaves. */
export async function watchStatus(feed: StatusFeed): Promise<void> {
  const { stdin, stdout } = process;
  const dashboard = new Dashboard(feed);
  const clock = setInterval(() => dashboard.refresh(), SECOND);
  // On exit, so that the terminal is also given back after a fault.
  process.once('exit', () => stdout.write(LEAVE));
  stdout.write(ENTER);
  emitKeypressEvents(stdin);
  stdin.setRawMode(true);
  stdout.on('resize', () => dashboard.redrawAll());
  dashboard.refresh();
  void feed.keepAskingHosts();
  await new Promise<void>((leave) => {
    for (const signal of SIGNALS) process.once(signal, () => leave());
    stdin.once('end', leave).on('error', () => leave());
    stdin.on('keypress', (_, key: Key) => dashboard.press(key, leave));
  });
  clearInterval(clock);
  // A machine that is slow to answer must not keep the person here.
  process.exit(0);
}

class Dashboard {
  private snapshot: Snapshot;
  private chosenId: string | undefined;
  private showsLog = false;
  private isPasting = false;
  private toCancel: Target | null = null;
  private notice = '';
  private noticeEndsAt = 0;
  private drawn: string[] = [];

  constructor(private readonly feed: StatusFeed) {
    this.snapshot = feed.read();
  }

  refresh(): void {
    if (!this.toCancel && performance.now() > this.noticeEndsAt) this.notice = '';
    try {
      this.snapshot = this.feed.read();
    } catch (error) {
      this.tell(explainFault(error).message);
    }
    this.draw();
  }

  redrawAll(): void {
    this.drawn = [];
    this.draw();
  }

  press({ name, ctrl, meta }: Key, leave: () => void): void {
    if (name === 'paste-start' || name === 'paste-end') this.isPasting = name === 'paste-start';
    if (ctrl && (name === 'c' || name === 'd')) return leave();
    if (this.isPasting || ctrl || (meta && name !== 'escape')) return;
    if (name === 'q') return leave();
    const { toCancel } = this;
    this.toCancel = null;
    this.notice = '';
    if (toCancel && name === 'y') void this.order(cancelCommand, toCancel, 'Cancelled');
    else if (toCancel) this.tell('Nothing was cancelled.');
    else if (name === 'up' || name === 'k') this.move(-1);
    else if (name === 'down' || name === 'j') this.move(1);
    else if (name === 'l' || name === 'escape') this.showsLog = name === 'l' && !this.showsLog;
    else if (name === 'r' || name === 'c') this.steer(name);
    this.draw();
  }

  private get chosen(): number {
    return Math.max(
      0,
      this.snapshot.overview.sessions.findIndex(({ id }) => id === this.chosenId),
    );
  }

  private readChosen<Result>(read: (db: Database, sessionId: string) => Result): Result | null {
    try {
      return readStore((db) => (db && this.chosenId ? read(db, this.chosenId) : null));
    } catch (error) {
      this.tell(explainFault(error).message);
      return null;
    }
  }

  /** For a while only: "Resuming" would be untrue once the session has been refused and waits again. */
  private tell(notice: string): void {
    // An open question must stay in sight for as long as y would answer it.
    if (this.toCancel) return;
    this.notice = notice;
    this.noticeEndsAt = performance.now() + NOTICE_LIFE;
  }

  private move(step: number): void {
    this.chosenId = this.snapshot.overview.sessions[this.chosen + step]?.id ?? this.chosenId;
  }

  private steer(key: 'r' | 'c'): void {
    const session = this.readChosen(getSession);
    if (!session) return;
    const target = { session: session.id, stop: session.context.stop?.id, label: labelOf(session) };
    if (key === 'r') return void this.order(resumeNowCommand, target, 'Resuming');
    this.toCancel = target;
    this.notice = `Cancel what is pending for ${target.label}? It cannot be undone. y/N`;
  }

  private async order(
    command: typeof cancelCommand | typeof resumeNowCommand,
    { label, ...input }: Target,
    done: string,
  ): Promise<void> {
    const outcome = await callDaemon(command, input).then(
      () => `${done} ${label}.`,
      (error: unknown) => explainFault(error).message,
    );
    this.tell(outcome);
    this.refresh();
  }

  /** Writes only the rows that have changed. */
  private draw(): void {
    const { snapshot, chosen } = this;
    const rows = process.stdout.rows || 24;
    this.chosenId = snapshot.overview.sessions[chosen]?.id;
    const log = this.showsLog
      ? this.readChosen((db, sessionId) => latestEvents(db, { sessionId, exceptTypes: ROUTINE_EVENTS }, rows))
      : null;
    const frame = frameOf({ snapshot, chosen, log, notice: this.notice }, rows);
    const lines = Array.from({ length: rows }, (_, row) => frame[row] ?? '');
    const changes = lines.map((line, row) => (line === this.drawn[row] ? '' : `\x1b[${row + 1}H\x1b[2K${line}`));
    this.drawn = lines;
    if (changes.some(Boolean)) process.stdout.write(changes.join(''));
  }
}
