import type { LoggedEvent } from '../events';

export type OperationsEvent = { type: 'daemon.started'; pid: number } | { type: 'daemon.stopped' };

export function describeOperationsEvent({ event }: LoggedEvent): string | null {
  switch (event.type) {
    case 'daemon.started':
      return `Daemon started (pid ${event.pid})`;
    case 'daemon.stopped':
      return 'Daemon stopped';
    default:
      return null;
  }
}
