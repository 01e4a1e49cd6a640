import { appendFileSync } from 'node:fs';
import { statePath } from './paths';

export type LogLevel = 'info' | 'warn' | 'error';

/** One JSON line in acca.log, for faults that are not events. Pass no secret and no agent text. */
export function log(level: LogLevel, message: string, fields: Record<string, unknown> = {}): void {
  const line = JSON.stringify({ at: new Date().toISOString(), level, pid: process.pid, message, ...fields });
  try {
    appendFileSync(statePath('acca.log'), `${line}\n`, { mode: 0o600 });
  } catch {
    // A full disk must not turn one fault into two.
  }
}
