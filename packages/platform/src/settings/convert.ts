import { parseDuration } from '@acca/protocol/time';
import type { Setting } from './section';

/** What a written value means for the setting, or undefined if it does not fit. */
export function convert(
  { kind, choices, min = 0, max = Infinity, default: fallback }: Setting,
  value: unknown,
): unknown {
  const isChoice = (item: unknown): boolean => typeof item === 'string' && (!choices || choices.includes(item));
  switch (kind) {
    case 'text':
      // What has a default cannot be done without: an empty continue text would resume nothing.
      return isChoice(value) && (!fallback || String(value).trim() !== '') ? value : undefined;
    case 'flag':
      return typeof value === 'boolean' ? value : undefined;
    case 'integer':
      return Number.isInteger(value) && Number(value) >= min && Number(value) <= max ? value : undefined;
    case 'duration':
      return typeof value === 'string' ? (parseDuration(value) ?? undefined) : undefined;
    case 'list': {
      // Ids are naturally written without quotes.
      const items = Array.isArray(value) ? value.map((item) => (Number.isInteger(item) ? String(item) : item)) : null;
      return items?.every(isChoice) ? items : undefined;
    }
  }
}
