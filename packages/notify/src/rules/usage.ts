import type { LoggedEvent } from '@acca/protocol/events';
import type { Notice } from '@acca/protocol/notices';
import { formatLocalTime } from '@acca/protocol/time';
import { describeForecast, windowLabel } from '@acca/protocol/usage';

export function usageNotice({ event, at }: LoggedEvent): Notice | null {
  if (event.type !== 'usage.warning') return null;
  const used = `${Math.floor(event.usedPercent)}% of the ${windowLabel(event.window)} window is used`;
  const reset = event.resetsAt === null ? '' : ` It resets at ${formatLocalTime(event.resetsAt, at)}.`;
  const text = `${used}: ${describeForecast(event.limitAt, at)}.${reset}`;
  return {
    at,
    kind: 'soon',
    group: event.account,
    subject: event.account,
    folder: null,
    text,
    actions: [],
    only: null,
  };
}
