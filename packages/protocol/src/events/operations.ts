import type { LoggedEvent } from '../events';

export type OperationsEvent =
  | { type: 'daemon.started'; pid: number }
  | { type: 'daemon.stopped' }
  | { type: 'backup.taken' }
  | { type: 'sessions.archived'; count: number };

export function describeOperationsEvent({ event }: LoggedEvent): string | null {
  switch (event.type) {
    case 'daemon.started':
      return `Daemon started (pid ${event.pid})`;
    case 'daemon.stopped':
      return 'Daemon stopped';
    case 'backup.taken':
      return 'Took the daily backup';
    case 'sessions.archived':
      return `Archived ${event.count} ended session${event.count === 1 ? '' : 's'}`;
    default:
      return null;
  }
}
