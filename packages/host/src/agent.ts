import { constants } from 'node:os';
import type { Adapter, Observation, Watcher } from '@acca/agents/adapter';
import type { StreamId } from '@acca/platform/channel';
import { withoutChannelSecrets } from '@acca/platform/environment';
import { socketPath } from '@acca/platform/ipc';
import { bundledPath, hostPath } from '@acca/platform/paths';
import { identify, pidOnceStarted, signalGroup, terminate } from '@acca/platform/processes';
import type { ProcessIdentity } from '@acca/protocol/signals';
import type { Handover, Launch, TerminalSize } from '@acca/protocol/wire';
import { type AgentProcess, type Exit, startInTerminal, startOnPipes } from './agent-process';
import { fetchBriefing } from './briefing';
import { Keyboard } from './keyboard';
import { Lookout } from './lookout';
import { outputCopier } from './output-copy';
import { PipedRun } from './piped-run';
import { VirtualScreen } from './screen';
import type { Spool } from './spool';
import { Turns } from './turns';

/** How soon after a person's last key something must happen to count as their doing. */
const PERSON_WINDOW_MS = 5000;
const QUIT_CODES = [0, 128 + constants.signals.SIGINT];

interface Run {
  process: AgentProcess;
  identity: ProcessIdentity;
  startedAt: number;
  piped: PipedRun | null;
  endedBy: 'person' | 'acca' | null;
}

/** The session's agent, across all the processes that it runs as. */
export class Agent {
  onStart: () => void = () => {};
  onOutput: (bytes: Buffer, stream: StreamId) => void = () => {};
  onExit: (exit: Exit) => void = () => {};
  readonly screen = new VirtualScreen();
  readonly keyboard = new Keyboard((keys) => this.press(keys));
  readonly turns: Turns;
  readonly lookout: Lookout;
  readonly watcher: Watcher;
  run: Run | null = null;
  /** Whether a person ended the last run. */
  wasQuit = false;
  private readonly copyOutput: ReturnType<typeof outputCopier>;
  private env: Launch['env'];
  private ownKeyAt = Number.NEGATIVE_INFINITY;
  private readonly pausedBy = new Set<string>();

  constructor(
    hostId: string,
    readonly adapter: Adapter,
    readonly handover: Handover,
    private readonly spool: Spool,
  ) {
    const { sessionId, cwd, headless, conversationId, cursor } = handover;
    this.env = handover.record.env;
    this.copyOutput = outputCopier(sessionId);
    this.turns = new Turns(
      {
        emit: (signal, at) => spool.add(signal, at),
        cursor: () => this.watcher.cursor,
        login: () => this.login(),
        personActed: () => this.keyboard.quietForMs < Math.min(PERSON_WINDOW_MS, performance.now() - this.ownKeyAt),
      },
      handover,
    );
    this.watcher = adapter.watch({
      cwd,
      env: this.env,
      headless,
      folder: hostPath(hostId),
      hookCommand: (name) => [process.execPath, bundledPath('hook.cjs'), socketPath(hostId), name],
      from: conversationId === null ? null : { conversationId, cursor },
      report: (observation) => this.observe(observation),
      briefing: (moment) => fetchBriefing(sessionId, moment),
    });
    this.lookout = new Lookout(adapter, this.screen, this.turns, this.watcher);
    this.screen.onBacklog = (isBehind) => this.setPaused('screen', isBehind);
  }

  login(): string | null {
    return this.adapter.loginOf?.(this.env) ?? null;
  }

  /** `announce` runs at the last moment before the process starts, and can call the start off. */
  async start(launch: Launch, announce: () => Promise<boolean> = async () => true): Promise<void> {
    const { cwd, headless, sessionId } = this.handover;
    this.env = { ...withoutChannelSecrets(launch.env), ACCA_SESSION: sessionId };
    const instrumented = { ...launch, ...(await this.watcher.instrument({ args: launch.args, env: this.env })) };
    if (this.run || !(await announce()) || this.run) return;
    this.screen.clear({ piped: headless });
    const events = { onOutput: this.takeOutput.bind(this), onExit: this.takeExit.bind(this) };
    const process = headless
      ? startOnPipes(instrumented, cwd, events)
      : startInTerminal(instrumented, cwd, this.screen.size, events);
    const piped = headless ? new PipedRun(this.adapter, this.watcher, this.turns) : null;
    const run: Run = { process, piped, identity: identify(process.pid), startedAt: performance.now(), endedBy: null };
    this.run = run;
    if (!headless && !process.pid) run.identity = identify(await pidOnceStarted(process));
    this.watcher.onStart?.(process.pid);
    this.spool.add({ type: 'process.started', process: run.identity });
    this.lookout.setWatching(!headless);
    if (headless) this.turns.setActivity('working');
    this.onStart();
  }

  /** Keys of acca's own. */
  type(keys: string): void {
    this.ownKeyAt = performance.now();
    this.press(keys);
  }

  resize(size: TerminalSize): void {
    this.screen.resize(size);
    this.run?.process.resize(this.screen.size);
  }

  signal(signal: NodeJS.Signals): void {
    if (!this.run?.identity.pid) return;
    if (signal === 'SIGINT') this.run.endedBy ??= 'person';
    signalGroup(this.run.identity.pid, signal);
  }

  terminate(): void {
    if (!this.run || this.run.endedBy === 'acca') return;
    this.run.endedBy = 'acca';
    void terminate(this.run.identity);
  }

  /** Output stops while any reader of it is behind. */
  setPaused(reader: 'screen' | 'viewer', paused: boolean): void {
    if (paused) this.pausedBy.add(reader);
    else this.pausedBy.delete(reader);
    this.run?.process.setPaused(this.pausedBy.size > 0);
  }

  private press(keys: Buffer | string): void {
    this.run?.process.write(keys);
    if (keys.includes('\r')) this.watcher.onEnter?.();
  }

  private observe(observation: Observation): void {
    this.turns.observe(observation);
    this.lookout.lookSoon();
  }

  private takeOutput(bytes: Buffer, stream: StreamId): void {
    this.onOutput(bytes, stream);
    this.copyOutput(bytes, stream);
    this.screen.write(bytes);
    this.run?.piped?.push(bytes, stream);
    this.lookout.lookSoon();
  }

  private takeExit(exit: Exit): void {
    const { run } = this;
    if (!run) return;
    this.lookout.setWatching(false);
    this.watcher.drain();
    run.piped?.conclude(exit);
    if (this.turns.suspicion) this.turns.fail(this.turns.suspicion);
    this.turns.abandon();
    this.run = null;
    const leftByKeys =
      exit.signal === 0 && QUIT_CODES.includes(exit.code) && this.keyboard.quietForMs < PERSON_WINDOW_MS;
    const wasQuit = run.endedBy === 'person' || (run.endedBy === null && leftByKeys);
    this.spool.add({ type: 'process.exited', code: exit.signal ? null : exit.code, cause: wasQuit ? 'quit' : 'ended' });
    this.wasQuit = wasQuit;
    this.onExit(exit);
  }
}
