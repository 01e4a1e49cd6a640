import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isRunning, waitForEnd } from '@acca/platform/processes';
import { type Session, type Status, statusOf } from '@acca/protocol/session';
import type { ProcessIdentity } from '@acca/protocol/signals';
import type { Database } from '@acca/store/database';
import { readEvents } from '@acca/store/events';
import { allSessions, resolveSession } from '@acca/store/sessions';
import Sqlite from 'better-sqlite3';
import { drizzle } from 'drizzle-orm/better-sqlite3';
import { TerminalWindow } from './terminal';
import { until } from './until';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const ACCA = join(ROOT, 'bin/acca.cjs');

export interface Outcome {
  code: number | null;
  stdout: string;
  stderr: string;
}

export interface RunOptions {
  /** Null leaves stdin open. */
  stdin?: string | Buffer | null;
  cwd?: string;
  env?: Record<string, string>;
}

/** A user with a throwaway home and an environment of their own, in which the built acca runs. */
export class Sandbox {
  readonly root = realpathSync(mkdtempSync(join(tmpdir(), 'acca-test-')));
  readonly home = this.folder('home');
  readonly project = this.folder('project');
  readonly state = join(this.root, 'acca');
  readonly env: Record<string, string> = {
    HOME: this.home,
    ACCA_HOME: this.state,
    ACCA_DESKTOP: 'off',
    PATH: `${dirname(process.execPath)}:/usr/bin:/bin`,
    TERM: 'xterm-256color',
    LANG: 'C.UTF-8',
    TZ: 'UTC',
  };
  private readonly children: ChildProcessWithoutNullStreams[] = [];
  private readonly windows: TerminalWindow[] = [];

  folder(name: string): string {
    mkdirSync(join(this.root, name), { recursive: true });
    return join(this.root, name);
  }

  configure(toml: string): void {
    writeFileSync(join(this.folder('acca'), 'config.toml'), toml);
  }

  /** Starts a command. `output` grows as it prints. */
  start(args: string[], { stdin = '', cwd = this.project, env }: RunOptions = {}) {
    const child = spawn(process.execPath, [ACCA, ...args], { cwd, env: { ...this.env, ...env } });
    this.children.push(child);
    const output = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr'] as const) {
      child[name].setEncoding('utf8').on('data', (text) => {
        output[name] += text;
      });
    }
    child.stdin.on('error', () => {});
    if (stdin !== null) child.stdin.end(stdin);
    const done = new Promise<Outcome>((resolve) => child.once('close', (code) => resolve({ code, ...output })));
    return { child, output, done };
  }

  acca(args: string[], options?: RunOptions): Promise<Outcome> {
    return this.start(args, options).done;
  }

  /** The stdout of a command that has to succeed. */
  async ok(args: string[], options?: RunOptions): Promise<string> {
    const { code, stdout, stderr } = await this.acca(args, options);
    if (code !== 0) throw new Error(`acca ${args.join(' ')} exited with ${code}: ${stderr}${stdout}`);
    return stdout;
  }

  async json(args: string[], options?: RunOptions) {
    return JSON.parse(await this.ok([...args, '--json'], options));
  }

  terminal(args: string[], options?: RunOptions): TerminalWindow {
    return this.window(process.execPath, [ACCA, ...args], options);
  }

  window(file: string, args: string[], { cwd = this.project, env }: RunOptions = {}): TerminalWindow {
    const window = new TerminalWindow(file, args, { cwd, env: { ...this.env, ...env } });
    this.windows.push(window);
    return window;
  }

  /** Reads the store, or returns null while there is none to read. */
  read<T>(query: (db: Database) => T): T | null {
    let client: Sqlite.Database | undefined;
    try {
      client = new Sqlite(join(this.state, 'acca.db'), { readonly: true, fileMustExist: true });
      return query(drizzle(client) as Database);
    } catch {
      return null;
    } finally {
      client?.close();
    }
  }

  /** The session of that name or id, or else the first. */
  session(wanted?: string): Session | null {
    return this.read((db) => (wanted === undefined ? (allSessions(db)[0] ?? null) : resolveSession(db, wanted)));
  }

  events(wanted?: string) {
    const sessionId = wanted && this.session(wanted)?.id;
    return this.read((db) => readEvents(db, { sessionId }, 100_000)) ?? [];
  }

  eventsOf(type: string, wanted?: string) {
    return this.events(wanted).filter(({ event }) => event.type === type);
  }

  sees(type: string, { count = 1, session, timeoutMs }: { count?: number; session?: string; timeoutMs?: number } = {}) {
    return until(
      () => `${type} in:\n${this.story()}`,
      () => this.eventsOf(type, session)[count - 1],
      timeoutMs,
    );
  }

  reaches(status: Status, wanted?: string, timeoutMs?: number): Promise<Session> {
    return this.sessionWhere((session) => statusOf(session) === status, wanted, timeoutMs);
  }

  sessionWhere(fits: (session: Session) => unknown, wanted?: string, timeoutMs?: number): Promise<Session> {
    const look = () => {
      const session = this.session(wanted);
      return session && fits(session) ? session : null;
    };
    return until(() => `a session where ${fits} in:\n${this.story()}`, look, timeoutMs);
  }

  daemon(): ProcessIdentity | null {
    const path = join(this.state, 'daemon.json');
    const identity = JSON.parse((existsSync(path) && readFileSync(path, 'utf8')) || 'null');
    return identity && isRunning(identity) ? identity : null;
  }

  /** Kills every process of this user at once, as a power cut would. */
  async reboot(): Promise<void> {
    for (;;) {
      const daemon = this.daemon();
      // Frozen first, so that it replaces none of the others.
      if (daemon) signal(daemon, 'SIGSTOP');
      const sessions = this.read(allSessions) ?? [];
      const processes = [...sessions.flatMap((session) => [session.hostProcess, session.agentProcess]), daemon];
      const running = processes.filter((identity): identity is ProcessIdentity => !!identity && isRunning(identity));
      if (running.length === 0) return;
      await Promise.all(running.map(kill));
    }
  }

  async dispose(): Promise<void> {
    for (const child of this.children) child.kill('SIGKILL');
    for (const window of this.windows) if (window.isOpen) window.pty.kill('SIGKILL');
    await this.reboot();
    // A host that was still starting is not on record yet. It writes its few files, and later ends by itself.
    const removal = () =>
      rm(this.root, { recursive: true, force: true }).then(
        () => true,
        () => false,
      );
    await until('the folder to go', removal);
  }

  /** All that has happened, for the message of a test that fails. */
  story(): string {
    const lines = this.events().map(({ at, sessionId, event, stateAfter }) => {
      return `${new Date(at).toISOString().slice(14, 23)} ${sessionId ?? ''} ${JSON.stringify(event).slice(0, 200)} → ${stateAfter}`;
    });
    const log = join(this.state, 'acca.log');
    return [...lines.slice(-60), existsSync(log) ? readFileSync(log, 'utf8') : ''].join('\n');
  }
}

export function signal(identity: ProcessIdentity | null | undefined, name: NodeJS.Signals): void {
  try {
    if (identity && isRunning(identity)) process.kill(identity.pid, name);
  } catch {
    // It ended in between.
  }
}

export async function kill(identity: ProcessIdentity | null | undefined): Promise<void> {
  signal(identity, 'SIGKILL');
  if (identity) await waitForEnd(identity, 10_000);
}
