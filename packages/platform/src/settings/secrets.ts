import { parseEnv } from 'node:util';
import { usageError } from '@acca/protocol/errors';
import { type Environment, pickVariables } from '../environment';
import { configPath } from '../paths';
import { joinLines, readTextFile, replaceFile, splitLines } from '../text-file';

export interface SecretLine {
  line: number;
  /** Null for a line that is not `NAME=value`. */
  name: string | null;
  value: string;
}

export function secretsPath(): string {
  return configPath('.env');
}

/** What `.env` holds now, with acca's own variables on top. It never throws: `acca doctor` reports a broken file. */
export function readSecrets(): Environment {
  const variables = pickVariables(process.env, (name, value) => name.startsWith('ACCA_') && value !== '');
  try {
    const entries = parseSecrets(readTextFile(secretsPath())).filter(({ name }) => name !== null);
    return { ...Object.fromEntries(entries.map(({ name, value }) => [name, value])), ...variables };
  } catch {
    return variables;
  }
}

/** Sets secrets in `.env`, and removes those given as null. Every other line is kept. */
export function saveSecrets(changes: Record<string, string | null>): void {
  const text = readTextFile(secretsPath());
  const replaced = new Set(parseSecrets(text).flatMap(({ name, line }) => (name && name in changes ? [line] : [])));
  const kept = splitLines(text).filter((_, index) => !replaced.has(index + 1));
  const added = Object.entries(changes).flatMap(([name, value]) => (value === null ? [] : [assignment(name, value)]));
  replaceFile(secretsPath(), joinLines([...kept, ...added], text));
}

// A line at a time, so that one stray quote cannot swallow the secrets below it.
export function parseSecrets(text: string): SecretLine[] {
  return splitLines(text).flatMap((raw, index): SecretLine[] => {
    const line = index + 1;
    if (/^\s*(#|$)/.test(raw)) return [];
    const [, name, written = ''] = /^(?:export\s+)?(\w+)\s*=\s*(.*)$/i.exec(raw.trim()) ?? [];
    if (!name || /^(["'`])(?!.*\1)|^[“”‘’]/.test(written)) return [{ line, name: null, value: '' }];
    // As in a shell, a # inside a word is part of it. parseEnv would cut a password short there.
    const value = /^["'`]/.test(written)
      ? (parseEnv(`value=${written}`) as { value?: string }).value
      : written.split(/(?:^|\s)#/)[0]?.trim();
    return [{ line, name: name.toUpperCase(), value: value ?? '' }];
  });
}

function assignment(name: string, value: string): string {
  const candidates = ['', "'", '"', '`'].map((quote) => `${name}=${quote}${value}${quote}`);
  const readsBack = candidates.find((line) => parseSecrets(line)[0]?.value === value);
  if (!readsBack) throw usageError(`${name} cannot be kept in .env. Give it on one line, or set it as a variable.`);
  return readsBack;
}
