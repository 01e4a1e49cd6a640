import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { hasOption, optionValue, type ParsedArguments } from '../arguments';
import { asObject, type JsonObject } from '../json';

const SECRET_NAME = /key|token(?!s)|secret|pass|auth|credential|header/i;
const PLAIN_VALUE = /^[\w.-]{0,30}$/;

/** A permission rule such as `Read(/docs/**)` starts from the folder of the file that it is in. */
const ANCHORED_RULE = /\(\/(?!\/)/;

/** The settings files that Claude Code reads with these arguments. A later one outranks an earlier one. */
export function settingsFiles(parsed: ParsedArguments, profile: string, cwd: string): string[] {
  if (hasOption(parsed, '--restricted')) return [];
  const files = {
    user: [join(profile, 'settings.json')],
    project: [join(cwd, '.claude', 'settings.json')],
    local: [cwd, repositoryRoot(cwd) ?? cwd].map((folder) => join(folder, '.claude', 'settings.local.json')),
  };
  const chosen = optionValue(parsed, '--setting-sources')?.split(/\s*,\s*/);
  return Object.entries(files).flatMap(([source, paths]) => (!chosen || chosen.includes(source) ? paths : []));
}

export function isJsonObject(text: string): boolean {
  return text.trimStart().startsWith('{');
}

/** A file, or JSON given inline. Null if it cannot be read. A pipe is left unread, since it can be read only once. */
export function readSettings(source: string, cwd: string): JsonObject | null {
  try {
    if (isJsonObject(source)) return JSON.parse(source) as JsonObject;
    const path = resolve(cwd, source);
    const text = statSync(path).isFile() ? new TextDecoder().decode(readFileSync(path)) : '';
    return isJsonObject(text) ? (JSON.parse(text) as JsonObject) : null;
  } catch {
    return null;
  }
}

/** Whether a copy of the file in another folder would mean the same, and hold nothing that may be a secret. */
export function canBeCopied(settings: JsonObject): boolean {
  const isPlain = ([name, value]: [string, unknown]): boolean =>
    !SECRET_NAME.test(name) && PLAIN_VALUE.test(String(value));
  return (
    Object.entries(asObject(settings.env)).every(isPlain) &&
    !JSON.stringify(settings).includes('"headers":') &&
    !ANCHORED_RULE.test(JSON.stringify(settings.permissions ?? {})) &&
    settings.sandbox === undefined
  );
}

/** The main checkout, whose local settings its subfolders and its worktrees share. */
function repositoryRoot(folder: string): string | null {
  const marker = join(folder, '.git');
  if (!existsSync(marker)) return dirname(folder) === folder ? null : repositoryRoot(dirname(folder));
  const link = statSync(marker).isFile() ? readFileSync(marker, 'utf8') : '';
  return resolve(folder, /^gitdir: (.+)[\\/]\.git[\\/]worktrees[\\/]/.exec(link)?.[1] ?? '.');
}
