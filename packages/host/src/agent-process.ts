import { spawn } from 'node:child_process';
import { constants } from 'node:os';
import { STREAMS, type StreamId } from '@acca/platform/channel';
import { commandLine, toSpawn } from '@acca/platform/executables';
import { IN_OWN_GROUP } from '@acca/platform/processes';
import type { Launch, TerminalSize } from '@acca/protocol/wire';
import { spawn as spawnInTerminal } from 'node-pty';
import { Batches } from './batches';

/** A process that the agent left behind can hold its pipes open for ever. */
const PIPE_PATIENCE_MS = 2000;
const CANNOT_EXECUTE = 126;

/** A read this large means that more is coming. A smaller one, such as a key's echo, is passed on at once. */
const FLOOD_READ_BYTES = 1024;
const OUTPUT_BATCH = { bytes: 64 * 1024, ms: 2 };

export interface Exit {
  code: number;
  signal: number;
}

export interface ProcessEvents {
  onOutput(bytes: Buffer, stream: StreamId): void;
  onExit(exit: Exit): void;
}

/** One run of the agent, on a terminal or on pipes. */
export interface AgentProcess {
  pid: number;
  /** Calls `taken` once the agent has room for more. */
  write(input: Buffer | string, taken?: () => void): void;
  endInput(): void;
  resize(size: TerminalSize): void;
  setPaused(paused: boolean): void;
}

export function startInTerminal(launch: Launch, cwd: string, size: TerminalSize, events: ProcessEvents): AgentProcess {
  const { file, args, verbatim } = commandLine(launch.command, launch.args);
  const name = launch.env.TERM ?? 'xterm-256color';
  const pty = spawnInTerminal(file, verbatim ? args.join(' ') : args, {
    ...size,
    cwd,
    env: launch.env,
    name,
    encoding: null,
  });
  const output = new Batches(OUTPUT_BATCH, (batch) => events.onOutput(batch, STREAMS.main));
  pty.onData((data) => {
    // Its types say text, but with no encoding it gives bytes.
    const bytes = data as unknown as Buffer;
    if (output.isEmpty && bytes.length < FLOOD_READ_BYTES) events.onOutput(bytes, STREAMS.main);
    else output.add(bytes);
  });
  pty.onExit(({ exitCode, signal }) => {
    output.flush();
    events.onExit({ code: exitCode, signal: signal ?? 0 });
  });
  return {
    get pid() {
      return pty.pid;
    },
    write(input, taken) {
      pty.write(input);
      taken?.();
    },
    endInput() {},
    resize({ cols, rows }) {
      try {
        pty.resize(cols, rows);
      } catch {
        // The terminal closes a moment before the exit is reported.
      }
    },
    setPaused: (paused) => (paused ? pty.pause() : pty.resume()),
  };
}

export function startOnPipes(launch: Launch, cwd: string, events: ProcessEvents): AgentProcess {
  const child = spawn(...toSpawn(launch.command, launch.args, { cwd, env: launch.env, ...IN_OWN_GROUP }));
  const outputs = [child.stdout, child.stderr];
  child.stdout.on('data', (bytes: Buffer) => events.onOutput(bytes, STREAMS.main));
  child.stderr.on('data', (bytes: Buffer) => events.onOutput(bytes, STREAMS.error));
  // An agent is free not to read its input, and a failed start is reported by `close`.
  for (const emitter of [child, child.stdin]) emitter.on('error', () => {});
  child.once('exit', () => {
    const giveUp = setInterval(() => {
      if (!child.stdout.isPaused()) for (const output of outputs) output.destroy();
    }, PIPE_PATIENCE_MS);
    child.once('close', () => clearInterval(giveUp));
  });
  child.once('close', (code, signal) => {
    events.onExit({
      code: (code ?? 0) < 0 ? CANNOT_EXECUTE : (code ?? 0),
      signal: signal ? constants.signals[signal] : 0,
    });
  });
  return {
    pid: child.pid ?? 0,
    write: (input, taken) => void child.stdin.write(input, () => taken?.()),
    endInput: () => child.stdin.end(),
    resize() {},
    setPaused(paused) {
      for (const output of outputs) paused ? output.pause() : output.resume();
    },
  };
}
