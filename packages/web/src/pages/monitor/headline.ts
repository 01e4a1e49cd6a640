import type { PublicSession } from '@acca/protocol/views';
import type { MonitorStatus } from '../../monitor/view';

/** In the order in which they matter to the owner. */
export const CONCERNS = ['needs you', 'waiting', 'working', 'idle', 'ended'] as const;
type Concern = (typeof CONCERNS)[number];

export function concernOf({ status, activity }: PublicSession): Concern {
  if (status === 'EXITED') return 'ended';
  if (status === 'LIMIT_HIT' || status === 'WAITING') return 'waiting';
  return status === 'BLOCKED' || status === 'FAILED' || activity === 'permission' ? 'needs you' : activity;
}

/** `1 session needs you, 2 waiting, 1 working`. It is the tab's title too. */
export function headlineOf({ sessions }: MonitorStatus): string {
  const parts = CONCERNS.flatMap((concern) => {
    const count = sessions.filter((session) => concernOf(session) === concern).length;
    if (count === 0 || concern === 'ended') return [];
    return `${count} ${concern === 'needs you' && count > 1 ? 'need you' : concern}`;
  });
  return (
    parts.join(', ').replace(/^\d+/, (count) => `${count} ${count === '1' ? 'session' : 'sessions'}`) ||
    'Nothing is running'
  );
}
