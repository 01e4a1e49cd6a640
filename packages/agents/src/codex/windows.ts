import type { UsageWindow } from '@acca/protocol/signals';
import { SECOND } from '@acca/protocol/time';
import { asNumber, asObject, asText, type JsonObject } from '../json';

const LENGTHS: Record<number, string> = { 300: 'five_hour', 1440: 'one_day', 10080: 'seven_day' };

/** The windows of one limit. The rollout spells its fields in snake case, and the app server in camel case. */
export function windowsOf(limit: JsonObject): UsageWindow[] {
  const id = asText(limit.limit_id ?? limit.limitId).replace(/^codex_?/, '');
  const suffix = id && `_${id.replace(/\W+/g, '_').slice(0, 64)}`;
  return (['primary', 'secondary'] as const).flatMap((rank) => {
    const window = asObject(limit[rank]);
    const usedPercent = asNumber(window.used_percent ?? window.usedPercent);
    const minutes = asNumber(window.window_minutes ?? window.windowDurationMins);
    const resetsAt = asNumber(window.resets_at ?? window.resetsAt);
    const length = minutes === null ? rank : (LENGTHS[minutes] ?? `${minutes}_minute`);
    return usedPercent === null
      ? []
      : [{ window: length + suffix, usedPercent, resetsAt: resetsAt && resetsAt * SECOND }];
  });
}
