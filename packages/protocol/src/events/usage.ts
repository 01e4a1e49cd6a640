import type { LoggedEvent } from '../events';

export type UsageEvent = never;

export function describeUsageEvent({ event }: LoggedEvent): string | null {
  return event.type === 'usage.observed' ? 'Usage read' : null;
}
