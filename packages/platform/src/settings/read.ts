import { parseDuration } from '@acca/protocol/time';
import { isTable, settingsInForce, valueAt } from './document';
import type { Section, SectionValues, Setting, SettingMap } from './section';

/** The section's values as config.toml has them now. A value that cannot be used gives way to its default. */
export function readSection<S extends SettingMap>(section: Section<S>): SectionValues<S> {
  return valuesOf(section, valueAt(settingsInForce(), section.path.split('.')));
}

/** The same for each of the user's tables under a path that ends in `.*`. */
export function readNamedSections<S extends SettingMap>(section: Section<S>): Map<string, SectionValues<S>> {
  const parent = valueAt(settingsInForce(), section.path.split('.').slice(0, -1));
  const tables = Object.entries(isTable(parent) ? parent : {}).filter(([, table]) => isTable(table));
  return new Map(tables.map(([name, table]) => [name, valuesOf(section, table)]));
}

function valuesOf<S extends SettingMap>(section: Section<S>, table: unknown): SectionValues<S> {
  const values = Object.entries(section.settings).map(([key, setting]) => [
    key,
    convert(setting, valueAt(table, [key])) ?? convert(setting, setting.default),
  ]);
  return Object.fromEntries(values) as SectionValues<S>;
}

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
