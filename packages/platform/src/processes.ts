import { readFileSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { codeOf } from '@acca/protocol/errors';
import type { ProcessIdentity } from '@acca/protocol/signals';
import { signalTree, startTokenOf } from './windows/system';

interface ProcessFacts {
  state: string;
  group: number;
  foregroundGroup: number;
  startToken: string;
}

/** Spawn options for a child that `signalGroup` can reach. Detached on Windows, it would open a window for each tool. */
export const IN_OWN_GROUP = { detached: process.platform !== 'win32' };

/** ConPTY starts its process a moment after node-pty returns, and the pid is 0 until then. */
export async function pidOnceStarted(child: { readonly pid: number }, timeoutMs = 10_000): Promise<number> {
  const deadline = performance.now() + timeoutMs;
  while (!child.pid && performance.now() < deadline) await delay(5);
  return child.pid;
}

export function identify(pid: number): ProcessIdentity {
  return { pid, startToken: factsOf(pid)?.startToken ?? null };
}

/** True only for the very process that was identified, not for a later one with its pid. */
export function isRunning({ pid, startToken }: ProcessIdentity): boolean {
  const facts = factsOf(pid);
  return facts !== null && facts.state !== 'Z' && facts.startToken === startToken;
}

/** Whether keys written to the process's terminal would reach it now. */
export function isInForeground(pid: number): boolean {
  const facts = factsOf(pid);
  return facts !== null && facts.state !== 'T' && facts.group === facts.foregroundGroup;
}

/** Signals a process that leads its own group, and all that it started there. */
export function signalGroup(pid: number, signal: NodeJS.Signals): void {
  if (process.platform === 'win32') return signalTree(pid, signal);
  try {
    process.kill(-pid, signal);
  } catch (error) {
    if (codeOf(error) !== 'ESRCH') throw error;
  }
}

/** Asks a process to end, and kills it if it has not within the grace period. */
export async function terminate(identity: ProcessIdentity, graceMs = 3000): Promise<void> {
  if (!isRunning(identity)) return;
  signalGroup(identity.pid, 'SIGTERM');
  signalGroup(identity.pid, 'SIGCONT');
  if (await waitForEnd(identity, graceMs)) return;
  signalGroup(identity.pid, 'SIGKILL');
  await waitForEnd(identity, graceMs);
}

// There is no event for the end of a process that is not our child.
export async function waitForEnd(identity: ProcessIdentity, timeoutMs: number): Promise<boolean> {
  const deadline = performance.now() + timeoutMs;
  while (isRunning(identity)) {
    if (performance.now() > deadline) return false;
    await delay(20);
  }
  return true;
}

function factsOf(pid: number): ProcessFacts | null {
  try {
    // Without job control, a process that lives is in the foreground.
    if (process.platform === 'win32')
      return { state: 'R', group: 0, foregroundGroup: 0, startToken: startTokenOf(pid) };
    return process.platform === 'linux' ? factsFromProc(pid) : factsFromPs(pid);
  } catch {
    return null;
  }
}

function factsFromProc(pid: number): ProcessFacts {
  const stat = readFileSync(`/proc/${pid}/stat`, 'latin1');
  // The second field is the program's name, which can hold spaces and brackets.
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  const boot = readFileSync('/proc/sys/kernel/random/boot_id', 'latin1').slice(0, 8);
  return {
    // A killed process shows as a zombie while its other threads still hold its sockets and locks.
    state: fields[0] === 'Z' && Number(fields[17]) > 1 ? 'R' : (fields[0] ?? ''),
    group: Number(fields[2]),
    foregroundGroup: Number(fields[5]),
    startToken: `${boot}-${fields[19]}`,
  };
}

/** For macOS, which has no /proc. */
export function factsFromPs(pid: number): ProcessFacts {
  const line = childProcess().execFileSync('/bin/ps', ['-o', 'state=,pgid=,tpgid=,lstart=', '-p', String(pid)], {
    encoding: 'latin1',
    env: { LC_ALL: 'C', TZ: 'UTC' },
  });
  const [state = '', group, foregroundGroup, ...started] = line.trim().split(/\s+/);
  return {
    state: state.charAt(0),
    group: Number(group),
    foregroundGroup: Number(foregroundGroup),
    startToken: started.join('-'),
  };
}

/** Loaded on demand, since `acca status` on Linux needs none of it. */
function childProcess(): typeof import('node:child_process') {
  return process.getBuiltinModule('node:child_process');
}
