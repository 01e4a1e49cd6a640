import { existsSync } from 'node:fs';
import { AccaError } from '@acca/protocol/errors';
import { parse, TomlError } from 'smol-toml';
import { configPath, statePath } from '../paths';
import { readTextFile, replaceFile } from '../text-file';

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
    const advice = /escape|unicode/.test(error.message)
      ? "Put a path with backslashes in 'single quotes'."
      : 'Write it as key = "text", once, with straight quotes and plain spaces.';
    throw new AccaError(`${settingsPath()}, line ${error.line}: ${cause}. ${advice}`);
  }
}

/**
 * What config.toml holds now or, while it cannot be read, what it held when it last could. A slip in an editor must
 * not take from a waiting session its agent's definition, nor from its owner the notice.
 */
export function settingsInForce(): Table {
  try {
    const text = readTextFile(settingsPath());
    if (latest?.text !== text) {
      latest = { text, table: parseSettings(text) };
      orNothing(() => existsSync(statePath()) && readTextFile(copyPath()) !== text && replaceFile(copyPath(), text));
    }
    return latest.table;
  } catch {
    return orNothing(() => parseSettings(readTextFile(copyPath()))) ?? latest?.table ?? {};
  }
}

function copyPath(): string {
  return statePath('last-readable-config.toml');
}

function orNothing<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
