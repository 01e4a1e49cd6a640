import { spawn } from 'node:child_process';
import { constants } from 'node:os';
import { callDaemon } from '@acca/platform/daemon-client';
import { findExecutable, toSpawn } from '@acca/platform/executables';
import type { Command, InputOf, ResultOf } from '@acca/protocol/command';
import { AccaError } from '@acca/protocol/errors';
import { oneLine } from '@acca/protocol/text';

const NOT_STARTED = 127;
const STOP_SIGNALS: NodeJS.Signals[] = ['SIGINT', 'SIGTERM', 'SIGHUP'];

interface Ending {
  exitCode: number;
  /** False if it never started, or a signal cut it short at no known point. */
  finished: boolean;
  /** It died of its own fault, such as an abort or a lack of memory. Nobody asked it to stop. */
  crashed: boolean;
}

interface Program {
  file: string;
  args: string[];
  cwd: string;
}

/** Looked up before anything is recorded, so that a slip of the finger leaves no trace. */
export function findProgram([name = '', ...args]: string[], cwd: string): Program {
  const file = findExecutable(name, process.env, cwd);
  if (file) return { file, args, cwd };
  throw new AccaError(`There is no program "${oneLine(name).slice(0, 60)}". For a shell line, use: -- sh -c 'LINE'`);
}

/** Runs it on this terminal, and returns its exit code as a shell would. With JSON, its stdout goes to stderr. */
export function runProgram({ file, args, cwd }: Program, json: boolean | undefined): Promise<Ending> {
  let interrupted = false;
  // Before the child starts, or an early signal would end acca and leave the child running.
  for (const signal of STOP_SIGNALS) {
    process.on(signal, () => {
      interrupted = true;
      // A terminal has sent its Ctrl+C to the child already.
      if (signal !== 'SIGINT' || !process.stdin.isTTY) child.kill(signal);
    });
  }
  const child = spawn(...toSpawn(file, args, { cwd, stdio: [0, json ? 2 : 1, 2], windowsHide: false }));
  return new Promise<Ending>((resolve) => {
    child.once('error', () => resolve({ exitCode: NOT_STARTED, finished: false, crashed: false }));
    child.once('exit', (code, signal) => {
      const exitCode = signal ? 128 + constants.signals[signal] : (code ?? 1);
      const crashed = !interrupted && signal !== null && !STOP_SIGNALS.includes(signal);
      resolve({ exitCode, finished: !interrupted && !signal, crashed });
    });
  });
}

/** An outcome cannot be had again, so a daemon that just died gets a second try. At worst it is listed twice. */
export function recordOutcome<C extends Command>(request: C, input: InputOf<C>): Promise<ResultOf<C>> {
  return callDaemon(request, input).catch(() => callDaemon(request, input));
}
