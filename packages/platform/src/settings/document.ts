import { existsSync } from 'node:fs';
import { AccaError } from '@acca/protocol/errors';
import { parse, TomlError } from 'smol-toml';
import { configPath, statePath } from '../paths';
import { readTextFile, replaceFile, splitLines } from '../text-file';
import { leadsToSetting, settingAt } from './catalog';
import { convert } from './convert';

export type Table = Record<string, unknown>;

let latest: { text: string; table: Table } | undefined;

export function settingsPath(): string {
  return configPath('config.toml');
}

export function isTable(value: unknown): value is Table {
  return typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Date);
}

export function valueAt(root: unknown, path: string[]): unknown {
  return path.reduce((table, key) => (isTable(table) && Object.hasOwn(table, key) ? table[key] : undefined), root);
}

export function parseSettings(text: string): Table {
  try {
    return parse(text.replace(/\r\n?/g, '\n'));
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const cause = error.message.split('\n')[0]?.replace('Invalid TOML document: ', '').replace(/\.$/, '');
    const line = splitLines(text)[error.line - 1] ?? '';
    throw new AccaError(`${settingsPath()}, line ${error.line}: ${cause}. ${adviceOn(line, error.message)}`);
  }
}

function adviceOn(line: string, fault: string): string {
  const [, key = 'key', value = ''] = /^\s*([\w.-]{1,80})\s*[=:]\s*(\w*)/.exec(line) ?? [];
  if (/escape|unicode/.test(fault)) return "Put a path with backslashes in 'single quotes'.";
  if (/redefine/.test(fault)) return 'Give each key and each [table] only once.';
  if (/^(true|yes|on)$/i.test(value)) return `Write it as ${key} = true`;
  if (/^(false|no|off)$/i.test(value)) return `Write it as ${key} = false`;
  if (/^\d+[smhd]$/.test(value)) return `Write it as ${key} = "${value}"`;
  return `Write it as ${key} = "text", with straight quotes and plain spaces.`;
}

/**
 * What config.toml holds now or, where it cannot be read, what it held when it last could. A slip in an editor must
 * not take from a waiting session its agent's definition, nor from its owner the notice.
 */
export function settingsInForce(): Table {
  try {
    const text = readTextFile(settingsPath());
    if (latest?.text !== text) {
      const kept = orNothing(() => readTextFile(copyPath()));
      latest = { text, table: mended(parseSettings(text), lastReadable()) };
      const json = JSON.stringify(latest.table);
      orNothing(() => existsSync(statePath()) && kept !== json && replaceFile(copyPath(), json));
    }
    return latest.table;
  } catch {
    return lastReadable();
  }
}

/** The file with its mistyped values still in it or, where it cannot be read, the settings in force. */
export function settingsAsWritten(): Table {
  return orNothing(() => parseSettings(readTextFile(settingsPath()))) ?? settingsInForce();
}

/** The table with each value that does not fit its setting replaced by the earlier one. */
function mended(table: Table, earlier: Table, parent: string[] = []): Table {
  const entries = Object.entries(table).map(([key, value]) => {
    const path = [...parent, key];
    const setting = settingAt(path);
    if (setting) return [key, convert(setting, value) === undefined ? valueAt(earlier, path) : value];
    return [key, isTable(value) && leadsToSetting(path) ? mended(value, earlier, path) : undefined];
  });
  return Object.fromEntries(entries);
}

function lastReadable(): Table {
  return orNothing(() => JSON.parse(readTextFile(copyPath())) as Table) ?? latest?.table ?? {};
}

function copyPath(): string {
  return statePath('last-readable-config.json');
}

function orNothing<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
