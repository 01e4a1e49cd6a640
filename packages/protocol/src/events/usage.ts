import type { LoggedEvent } from '../events';
import { describeForecast, READ_FAULTS, type ReadFault, windowLabel } from '../usage';

export type UsageEvent =
  /** Sent once for each window and reset. `account` is the public name, as in `PublicUsage`. */
  | {
      type: 'usage.warning';
      tool: string;
      account: string;
      window: string;
      usedPercent: number;
      limitAt: number;
      resetsAt: number | null;
    }
  /** Sent when reading starts to fail, or fails in another way. */
  | { type: 'usage.unreadable'; tool: string; fault: ReadFault };

export function describeUsageEvent({ event, at }: LoggedEvent): string | null {
  switch (event.type) {
    case 'usage.observed':
      return 'Usage read';
    case 'usage.warning': {
      const used = `${Math.floor(event.usedPercent)}% of its ${windowLabel(event.window)} window`;
      return `${event.account} has used ${used}: ${describeForecast(event.limitAt, at)}`;
    }
    case 'usage.unreadable':
      return `Could not read the usage of ${event.tool}: ${READ_FAULTS[event.fault]}`;
    default:
      return null;
  }
}
