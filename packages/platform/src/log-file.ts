import { appendFileSync, existsSync, renameSync, statSync } from 'node:fs';
import { statePath } from './paths';

export type LogLevel = 'info' | 'warn' | 'error';

const MAX_BYTES = 1024 * 1024;
const OLDER_FILES = 3;

/** One JSON line in acca.log, for faults that are not events. Pass no secret and no agent text. */
export function log(level: LogLevel, message: string, fields: Record<string, unknown> = {}): void {
  const line = JSON.stringify({ at: new Date().toISOString(), level, pid: process.pid, message, ...fields });
  try {
    appendFileSync(logPath(), `${line}\n`, { mode: 0o600 });
    if (statSync(logPath()).size >= MAX_BYTES) rotate();
  } catch {
    // A full disk must not turn one fault into two.
  }
}

export function logPath(age = 0): string {
  return statePath(age === 0 ? 'acca.log' : `acca.log.${age}`);
}

function rotate(): void {
  for (let age = OLDER_FILES; age > 0; age--) {
    if (existsSync(logPath(age - 1))) renameSync(logPath(age - 1), logPath(age));
  }
}
