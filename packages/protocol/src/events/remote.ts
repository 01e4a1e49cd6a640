import type { LoggedEvent } from '../events';

export type RemoteEvent = never;

export function describeRemoteEvent(_logged: LoggedEvent): string | null {
  return null;
}
