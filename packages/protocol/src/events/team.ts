import type { LoggedEvent } from '../events';

export type TeamEvent = never;

export function describeTeamEvent(_logged: LoggedEvent): string | null {
  return null;
}
