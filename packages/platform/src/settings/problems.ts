import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { messageOf } from '@acca/protocol/errors';
import { oneLine } from '@acca/protocol/text';
import { readTextFile, splitLines } from '../text-file';
import { leadsToSetting, SECRETS, SETTINGS, settingAt, withNameJoined } from './catalog';
import { convert } from './convert';
import { isTable, parseSettings, settingsPath, type Table } from './document';
import { editDistance, nearest } from './nearest';
import { parseSecrets, secretsPath } from './secrets';
import type { Setting } from './section';
import { keyOf, startsWith, statementsOf } from './statements';

const MAX_PROBLEMS = 20;
const MAX_SHOWN_DEPTH = 8;

/** What is wrong in config.toml and `.env`. Each sentence names the file, the line and the remedy, and no secret. */
export function settingsProblems(): string[] {
  return [misnamedFiles, problemsInSettings, problemsInSecrets].flatMap((check) => {
    try {
      return check().map(oneLine);
    } catch (error) {
      return [oneLine(messageOf(error))];
    }
  });
}

export function unknownKey(path: string[]): string {
  const key = keyOf(path);
  const variable = `ACCA_${path.join('_').toUpperCase()}`.replace(/^ACCA_ACCA_/, 'ACCA_');
  if (Object.hasOwn(SECRETS, variable)) return `${key} belongs in ${secretsPath()}, as ${variable}=VALUE.`;
  return `${key.slice(0, 80)} is not a setting. Did you mean ${nearestKey(withNameJoined(path))}?`;
}

export function expectation({ kind, choices, min = 0, max, default: fallback }: Setting): string {
  const among = choices?.map((choice) => `"${choice}"`).join(', ');
  switch (kind) {
    case 'text':
      return among ? `one of ${among}` : `text in quotes${fallback ? ', and not empty' : ''}`;
    case 'flag':
      return 'true or false, without quotes';
    case 'integer':
      return `a whole number ${max === undefined ? `of at least ${min}` : `from ${min} to ${max}`}, without quotes`;
    case 'duration':
      return 'a span with its unit, such as "90s" or "2h"';
    case 'list':
      return among ? `a list out of [${among}]` : 'a list, such as ["one", "two"]';
  }
}

/** Notepad and TextEdit add an extension, which the file manager then hides. */
function misnamedFiles(): string[] {
  return [settingsPath(), secretsPath()]
    .filter((path) => !existsSync(path) && existsSync(`${path}.txt`))
    .map((path) => `${path}.txt is not read. Rename it to ${basename(path)}`);
}

function problemsInSettings(): string[] {
  const text = readTextFile(settingsPath());
  const faults = faultsIn(parseSettings(text), []).slice(0, MAX_PROBLEMS);
  const statements = faults.length > 0 ? statementsOf(splitLines(text)) : [];
  return faults.map(({ path, describe }) => {
    const statement =
      statements.find((candidate) => startsWith(candidate.path, path)) ??
      statements.findLast((candidate) => startsWith(path, candidate.path));
    return `${settingsPath()}, line ${(statement?.start ?? 0) + 1}: ${describe()}`;
  });
}

/** Finding the nearest key is the costly part, so it waits until the fault is known to be shown. */
function faultsIn(table: Table, parent: string[]): { path: string[]; describe(): string }[] {
  return Object.entries(table).flatMap(([key, value]) => {
    const path = [...parent, key];
    const setting = settingAt(path);
    if (setting) {
      const describe = () => `${keyOf(path)} must be ${expectation(setting)}.`;
      return convert(setting, value) === undefined ? [{ path, describe }] : [];
    }
    const leadsOn = leadsToSetting(path);
    if (leadsOn && isTable(value)) return faultsIn(value, path);
    if (leadsOn) return [{ path, describe: () => `${keyOf(path)} must be a table, headed [${keyOf(path)}].` }];
    return [{ path, describe: () => unknownKey(firstKeyUnder(path, value)) }];
  });
}

function firstKeyUnder(path: string[], value: unknown): string[] {
  const [first] = isTable(value) && path.length < MAX_SHOWN_DEPTH ? Object.entries(value) : [];
  return first ? firstKeyUnder([...path, first[0]], first[1]) : path;
}

/** A key under the wrong table, or under none, is as common as a misspelt one. */
function nearestKey(path: string[]): string {
  const scored = SETTINGS.map(({ pattern }) => {
    const name = pattern.length === path.length ? undefined : 'NAME';
    const candidate = pattern.map((key, index) => (key === '*' ? (name ?? path[index] ?? '') : key));
    const lastKeys = editDistance(path.at(-1) ?? '', candidate.at(-1) ?? '');
    const tables = editDistance(path.slice(0, -1).join('.'), candidate.slice(0, -1).join('.'));
    const tableAlone = path.length === 1 ? editDistance(path[0] ?? '', candidate[0] ?? '') + 0.5 : Infinity;
    return { candidate, cost: Math.min(lastKeys + (path.length === 1 ? 0 : Math.min(tables, 4.5)), tableAlone) };
  });
  return keyOf(scored.reduce((best, next) => (next.cost < best.cost ? next : best)).candidate);
}

function problemsInSecrets(): string[] {
  const unknown = parseSecrets(readTextFile(secretsPath())).filter(({ name }) => !Object.hasOwn(SECRETS, name ?? ''));
  return unknown.slice(0, MAX_PROBLEMS).map(({ line, name }) => {
    const fault = name
      ? `${name.slice(0, 40)} is not a setting. Did you mean ${nearest(name, Object.keys(SECRETS))}?`
      : 'this cannot be read. Write it as NAME=value, with straight quotes or none.';
    return `${secretsPath()}, line ${line}: ${fault}`;
  });
}
