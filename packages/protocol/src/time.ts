export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const UNITS: Record<string, number> = { ms: 1, s: SECOND, m: MINUTE, h: HOUR, d: DAY };

/** Reads `90s`, `15m` or `1h30m` as milliseconds. */
export function parseDuration(text: string): number | null {
  const compact = text.replaceAll(' ', '').toLowerCase();
  if (!/^(\d{1,9}(\.\d{1,3})?(ms|s|m|h|d)){1,5}$/.test(compact)) return null;
  let total = 0;
  for (const [, amount, unit = ''] of compact.matchAll(/([\d.]+)([a-z]+)/g)) {
    total += Number(amount) * (UNITS[unit] ?? 0);
  }
  return Math.round(total);
}

/** The two largest units of a span: `2d 3h`, `1h 05m`, `4m 09s`, `12s`. */
export function formatDuration(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / SECOND));
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 24) return `${Math.floor(hours / 24)}d ${hours % 24}h`;
  if (hours > 0) return `${hours}h ${twoDigits(minutes % 60)}m`;
  return minutes > 0 ? `${minutes}m ${twoDigits(seconds % 60)}s` : `${seconds}s`;
}

/** Local time, with the date unless it is today. Intl is avoided: loading it costs more than `acca status` may take. */
export function formatLocalTime(at: number, now: number, options: { seconds?: boolean } = {}): string {
  const date = new Date(at);
  const clock = date.toTimeString().slice(0, options.seconds ? 8 : 5);
  const day = date.toDateString();
  return day === new Date(now).toDateString() ? clock : `${day.slice(4, 10).replace(' 0', ' ')} ${clock}`;
}

export function isoTime(at: number): string;
export function isoTime(at: number | null): string | null;
export function isoTime(at: number | null): string | null {
  return at === null ? null : new Date(at).toISOString();
}

function twoDigits(value: number): string {
  return String(value).padStart(2, '0');
}
