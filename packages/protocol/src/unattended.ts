import type { Status } from './session';

/** Whether a session that acca would continue has no daemon to do it. */
export function isUnattended({
  daemon,
  sessions,
}: {
  daemon: { running: boolean };
  sessions: { status: Status }[];
}): boolean {
  return !daemon.running && sessions.some(({ status }) => status !== 'EXITED' && status !== 'FAILED');
}
