import { readFileSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { connectToDaemon } from '../daemon-client';
import { serviceRecordPath } from '../paths';
import { runToEnd } from '../run-to-end';
import { taskScheduler } from '../windows/task-scheduler';
import { launchd } from './launchd';
import type { ServiceManager, ServiceSpec } from './manager';
import { systemd } from './systemd';

const ASK_AGAIN_MS = 2000;

export interface ServiceRecord extends ServiceSpec {
  definition: string;
  /** acca turned lingering on, and so turns it off again. */
  enabledLingering: boolean;
}

export function serviceManager(platform: NodeJS.Platform = process.platform): ServiceManager {
  if (platform === 'win32') return taskScheduler();
  return platform === 'darwin' ? launchd() : systemd();
}

export function serviceRecord(): ServiceRecord | null {
  try {
    return JSON.parse(readFileSync(serviceRecordPath(), 'utf8')) as ServiceRecord;
  } catch {
    return null;
  }
}

/** False once the file was edited, removed, or installed again for another ACCA_HOME. */
export function isInPlace({ definition }: ServiceRecord): boolean {
  const { path, encode } = serviceManager();
  try {
    return readFileSync(path).equals(Buffer.from(encode(definition)));
  } catch {
    return false;
  }
}

/** Has the service manager start the daemon, so that it is watched. Returns whether one then answers. */
export async function startThroughService(patienceMs: number): Promise<boolean> {
  const record = serviceRecord();
  if (!record || !isInPlace(record)) return false;
  // A request is dropped while the run before it is still ending, so it is repeated.
  for (const deadline = performance.now() + patienceMs; performance.now() < deadline; ) {
    if (!(await runToEnd(serviceManager().start)).ok) return false;
    if (await daemonAnswersWithin(ASK_AGAIN_MS)) return true;
  }
  return false;
}

async function daemonAnswersWithin(patienceMs: number): Promise<boolean> {
  for (const deadline = performance.now() + patienceMs; performance.now() < deadline; await delay(25)) {
    const daemon = await connectToDaemon();
    daemon?.end();
    if (daemon) return true;
  }
  return false;
}
