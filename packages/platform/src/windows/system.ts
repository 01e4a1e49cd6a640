// Windows has no /proc, no process groups, no signals and no file modes. These stand in for them.
import { toSpawn } from '../executables';
import { accountName, powerShell, systemProgram } from './programs';

export type Runner = (command: [string, ...string[]]) => string;

/** Asking costs a start of PowerShell, and a pid that is seen alive this often has not changed hands. */
const START_TIME_TRUSTED_MS = 1000;

const startTimes = new Map<number, { token: string; seenAt: number }>();

/** When the process started, which tells it from a later one with its pid. It throws if there is no such process. */
export function startTokenOf(pid: number, run: Runner = runHidden): string {
  const known = startTimes.get(pid);
  startTimes.delete(pid);
  process.kill(pid, 0);
  const isFresh = known && performance.now() - known.seenAt < START_TIME_TRUSTED_MS;
  const token = isFresh ? known.token : askStartToken(pid, run, known?.token);
  startTimes.set(pid, { token, seenAt: performance.now() });
  return token;
}

/** PowerShell can fail to start on a loaded machine, which says nothing about a process that is still there. */
function askStartToken(pid: number, run: Runner, earlier: string | undefined): string {
  const ask = (): string =>
    run(powerShell(`[Diagnostics.Process]::GetProcessById(${pid}).StartTime.ToFileTimeUtc()`)).trim();
  try {
    return ask();
  } catch {
    process.kill(pid, 0);
    return earlier ?? ask();
  }
}

/** Any signal that would end a process group ends the process tree. Nothing stops or continues one. */
export function signalTree(pid: number, signal: NodeJS.Signals, run: Runner = runHidden): void {
  if (!['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT', 'SIGKILL'].includes(signal)) return;
  try {
    run([systemProgram('taskkill.exe'), '/pid', String(pid), '/t', '/f']);
  } catch {
    // It had ended already.
  }
}

/** What mode 0700 does elsewhere. Files made in the folder inherit it. */
export function restrictToOwner(folder: string, run: Runner = runHidden): void {
  run([systemProgram('icacls.exe'), folder, '/inheritance:r', '/grant:r', `${accountName()}:(OI)(CI)F`]);
}

// Loaded here, since every acca command loads this file and few start a process.
function runHidden([file, ...args]: [string, ...string[]]): string {
  const { execFileSync } = process.getBuiltinModule('node:child_process');
  return execFileSync(...toSpawn(file, args, { encoding: 'latin1', stdio: ['ignore', 'pipe', 'ignore'] }));
}
