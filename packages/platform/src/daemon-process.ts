import { readFileSync } from 'node:fs';
import type { ProcessIdentity } from '@acca/protocol/signals';
import { daemonRecordPath } from './paths';
import { isRunning } from './processes';

/** The daemon's process, if it is running. Nothing is started or asked. */
export function runningDaemon(): ProcessIdentity | null {
  try {
    const identity = JSON.parse(readFileSync(daemonRecordPath(), 'utf8')) as ProcessIdentity;
    return isRunning(identity) ? identity : null;
  } catch {
    return null;
  }
}
