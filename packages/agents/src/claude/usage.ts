import type { UsageWindow } from '@acca/protocol/signals';
import { MINUTE, SECOND } from '@acca/protocol/time';
import { asNumber, asObject, asText, type JsonObject } from '../json';

// Claude's three sources name the same windows, each with its own fields and units.

const WINDOW_NAME = /^(five_hour|seven_day)(_[a-z\d_]{1,40})?$/;
const LIMIT_KINDS = new Map([
  ['session', 'five_hour'],
  ['weekly_all', 'seven_day'],
]);

/** A figure that has not moved is passed on this rarely, only to keep its age true. */
const REPEAT_AFTER = MINUTE;

/** The status line repeats its session's last response, however old, so only what a new response brought is news. */
export class StatusLineReader {
  private apiTime: unknown;
  private readonly reported = new Map<string, UsageWindow & { at: number }>();

  read(status: JsonObject, now: number): UsageWindow[] {
    const apiTime = asObject(status.cost).total_api_duration_ms;
    const hasResponded = Boolean(apiTime) && apiTime !== this.apiTime;
    this.apiTime = apiTime;
    const windows = windowsIn(status.rate_limits, (meter) => [asNumber(meter.used_percentage), epoch(meter.resets_at)]);
    const news = windows.filter(({ window, usedPercent, resetsAt }) => {
      const last = this.reported.get(window);
      if (!last || last.usedPercent !== usedPercent || last.resetsAt !== resetsAt) return true;
      return hasResponded && now - last.at >= REPEAT_AFTER;
    });
    for (const window of news) this.reported.set(window.window, { ...window, at: now });
    return news;
  }
}

/** From the `rate_limit_event` of a run with `--output-format stream-json`. */
export function windowsOfQuotaEvent(quota: unknown): UsageWindow[] {
  return windowsIn(asObject(quota).unifiedWindows, (meter) => {
    const fraction = asNumber(meter.utilization);
    return [fraction && Math.round(fraction * 1000) / 10, epoch(meter.resetsAt)];
  });
}

/** From the usage endpoint, whose newer replies give some windows in `limits` alone. */
export function windowsOfEndpoint(reply: JsonObject): UsageWindow[] {
  const listed = (Array.isArray(reply.limits) ? reply.limits : []).map(asObject);
  const meters = {
    ...Object.fromEntries(listed.map((limit) => [nameOfLimit(limit), { ...limit, utilization: limit.percent }])),
    ...Object.fromEntries(Object.entries(reply).filter(([, meter]) => asNumber(asObject(meter).utilization) !== null)),
  };
  return windowsIn(meters, (meter) => [asNumber(meter.utilization), Date.parse(asText(meter.resets_at)) || null]);
}

function nameOfLimit({ kind, scope }: JsonObject): string {
  const model = asText(asObject(asObject(scope).model).display_name).toLowerCase();
  if (kind === 'weekly_scoped' && model) return `seven_day_${model.replace(/[^a-z\d]+/g, '_')}`;
  return LIMIT_KINDS.get(asText(kind)) ?? '';
}

function windowsIn(meters: unknown, read: (meter: JsonObject) => [number | null, number | null]): UsageWindow[] {
  return Object.entries(asObject(meters)).flatMap(([window, meter]) => {
    const [usedPercent, resetsAt] = read(asObject(meter));
    return WINDOW_NAME.test(window) && usedPercent !== null ? [{ window, usedPercent, resetsAt }] : [];
  });
}

function epoch(seconds: unknown): number | null {
  return (asNumber(seconds) ?? 0) * SECOND || null;
}
