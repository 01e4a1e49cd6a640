import { convert } from './convert';
import { isTable, settingsInForce, valueAt } from './document';
import type { Section, SectionValues, SettingMap } from './section';

/** The section's values as config.toml has them now. */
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
