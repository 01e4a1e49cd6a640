import type { UsageWindow } from './signals';
import { formatDuration, HOUR, MINUTE } from './time';

/** One look at one window's meter. */
export interface MeterReading extends Omit<UsageWindow, 'window'> {
  observedAt: number;
}

/** Why an account's usage could not be read. Each calls for something else, so they are kept apart. */
export const READ_FAULTS = {
  throttled: 'the provider asks for fewer requests',
  expired: 'the login has expired',
  no_login: 'there is no login to read it with',
  bad_url: 'usage.oauth_url is not a loopback address',
  offline: 'the provider is out of reach',
  timeout: 'no answer came in time',
  failed: 'no usable answer came',
} as const;
export type ReadFault = keyof typeof READ_FAULTS;

/** One window of one account, as it may leave the owner's terminal. */
export interface PublicUsage {
  tool: string;
  /** `claude`, or `claude 2` for the second profile that was seen. */
  account: string;
  window: string;
  /** `5-hour`, `weekly`, `weekly opus`. */
  label: string;
  /** Null when unknown, as it is once the window has reset and has not been read again. */
  usedPercent: number | null;
  resetsAt: string | null;
  observedAt: string;
  /** When the limit is reached at the recent rate, if the readings support a forecast. */
  limitAt: string | null;
  /** Set while the latest attempt to read the account has failed. The figures are then the last good ones. */
  fault: ReadFault | null;
}

export interface LocalUsage extends PublicUsage {
  profile: string;
}

const SPANS = { five_hour: '5-hour', seven_day: 'weekly' };
const WINDOW_NAME = /^(five_hour|seven_day)(?:_(.+))?$/;

/** Two sources round the same reset differently. */
const SAME_RESET_MS = 5 * MINUTE;

/** `five_hour` and `seven_day` hold for the whole account. Any other window is one model's, as `seven_day_opus` is. */
export function modelOfWindow(window: string): string | null {
  const match = WINDOW_NAME.exec(window);
  return match ? (match[2] ?? null) : window;
}

export function windowLabel(window: string): string {
  return window.replace(/^(five_hour|seven_day)/, (span) => SPANS[span as keyof typeof SPANS]).replaceAll('_', ' ');
}

export function isSameReset(one: number | null, other: number | null): boolean {
  return one === null || other === null ? one === other : Math.abs(one - other) <= SAME_RESET_MS;
}

export function isUsedUp({ usedPercent }: Pick<UsageWindow, 'usedPercent'>): boolean {
  return (usedPercent ?? 0) >= 100;
}

/** `limit in about 25 min`, rounded so as not to claim more than a forecast knows. */
export function describeForecast(limitAt: number, now: number): string {
  const left = limitAt - now;
  const step = left < 10 * MINUTE ? MINUTE : left < 3 * HOUR ? 5 * MINUTE : HOUR;
  const rounded = Math.max(1, Math.round(left / step)) * step;
  return `limit in about ${rounded < HOUR ? `${rounded / MINUTE} min` : formatDuration(rounded).replace(/ 0+[mh]$/, '')}`;
}
