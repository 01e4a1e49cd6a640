import { SECRETS, SECTIONS } from './catalog';
import { convert } from './convert';
import { isTable, settingsInForce, valueAt } from './document';
import { readSecrets } from './secrets';
import type { Setting } from './section';
import { keyOf } from './statements';
import type { WrittenValue } from './write';

export interface ListedSetting {
  key: string;
  /** As it is written. Null if it is not set and has no default. */
  value: WrittenValue | null;
  source: 'default' | 'config.toml' | '.env' | 'environment';
  help: string;
}

/** Every setting in force. A kind of table of which the user has none is shown once, under NAME. */
export function listSettings(): ListedSetting[] {
  const document = settingsInForce();
  const tables = SECTIONS.flatMap(({ path, settings }) => {
    const keys = path.split('.');
    if (keys.at(-1) !== '*') return [{ keys, settings }];
    const parent = valueAt(document, keys.slice(0, -1));
    const names = Object.keys(isTable(parent) ? parent : {});
    return (names.length > 0 ? names : ['NAME']).map((name) => ({ keys: keys.with(-1, name), settings }));
  });
  return tables.flatMap(({ keys, settings }) =>
    Object.entries(settings).map(([key, setting]) => describeSetting([...keys, key], setting, document)),
  );
}

export function describeSetting(path: string[], setting: Setting, document = settingsInForce()): ListedSetting {
  const written = valueAt(document, path);
  const isUsed = convert(setting, written) !== undefined;
  const value = isUsed ? (written as WrittenValue) : (setting.default ?? null);
  return { key: keyOf(path), value, source: isUsed ? 'config.toml' : 'default', help: setting.help };
}

/** Says whether each is set, and never to what: even an address can hold a password. */
export function listSecrets(): ListedSetting[] {
  const secrets = readSecrets();
  return Object.entries(SECRETS).map(([key, help]) => {
    if (!secrets[key]) return { key, value: null, source: 'default', help };
    return { key, value: '(hidden)', source: process.env[key] ? 'environment' : '.env', help };
  });
}
