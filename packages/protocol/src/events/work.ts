import type { LoggedEvent } from '../events';

export type WorkEvent = never;

export function describeWorkEvent(_logged: LoggedEvent): string | null {
  return null;
}
