import { readFileSync } from 'node:fs';
import { parseDuration } from '@acca/protocol/time';
import { parse } from 'smol-toml';
import { configPath } from '../paths';
import type { Section, SectionValues, Setting, SettingMap } from './section';

type Table = Record<string, unknown>;

/** The section's values as config.toml has them now. A value that cannot be used gives way to its default. */
export function readSection<S extends SettingMap>(section: Section<S>): SectionValues<S> {
  return valuesOf(section, tableAt(section.path));
}

/** The same for each of the user's tables under a path that ends in `.*`. */
export function readNamedSections<S extends SettingMap>(section: Section<S>): Map<string, SectionValues<S>> {
  const tables = Object.entries(tableAt(section.path.replace(/\.\*$/, '')));
  return new Map(tables.map(([name, table]) => [name, valuesOf(section, asTable(table))]));
}

function valuesOf<S extends SettingMap>(section: Section<S>, table: Table): SectionValues<S> {
  const values = Object.entries(section.settings).map(([key, setting]) => [
    key,
    convert(setting, table[key]) ?? convert(setting, setting.default),
  ]);
  return Object.fromEntries(values) as SectionValues<S>;
}

function convert({ kind, choices }: Setting, value: unknown): unknown {
  switch (kind) {
    case 'text':
      return typeof value === 'string' && (!choices || choices.includes(value)) ? value : undefined;
    case 'flag':
      return typeof value === 'boolean' ? value : undefined;
    case 'integer':
      return Number.isInteger(value) ? value : undefined;
    case 'duration':
      return typeof value === 'string' ? (parseDuration(value) ?? undefined) : undefined;
    case 'list':
      return Array.isArray(value) && value.every((item) => typeof item === 'string') ? value : undefined;
  }
}

function tableAt(path: string): Table {
  return path.split('.').reduce((table, key) => asTable(table[key]), document());
}

function asTable(value: unknown): Table {
  return typeof value === 'object' && value !== null ? (value as Table) : {};
}

// A broken file must never keep a waiting session from resuming.
function document(): Table {
  try {
    return parse(new TextDecoder().decode(readFileSync(configPath('config.toml'))));
  } catch {
    return {};
  }
}
