import { leadsToSetting, settingAt, withNameJoined } from '@acca/platform/settings/catalog';
import { convert } from '@acca/platform/settings/convert';
import { parseSettings, settingsInForce, settingsPath, valueAt } from '@acca/platform/settings/document';
import { describeSetting, type ListedSetting, listSecrets, listSettings } from '@acca/platform/settings/listing';
import { expectation, settingsProblems, unknownKey } from '@acca/platform/settings/problems';
import { secretsPath } from '@acca/platform/settings/secrets';
import type { Setting } from '@acca/platform/settings/section';
import { keyOf, pathOf } from '@acca/platform/settings/statements';
import { literalOf, type WrittenValue, writeSetting } from '@acca/platform/settings/write';
import { readTextFile } from '@acca/platform/text-file';
import type {
  configCommand,
  configGetCommand,
  configSetCommand,
  configUnsetCommand,
} from '@acca/protocol/commands/operations';
import { usageError } from '@acca/protocol/errors';
import { oneLine, printable } from '@acca/protocol/text';
import { paint, print, printJson, report, WIDTH, warn, wrap } from '../output';
import type { Handler } from '../route';

const FLAG_WORDS = { true: /^(true|yes|on|1)$/i, false: /^(false|no|off|0)$/i };

export const show: Handler<typeof configCommand> = ({ json }) => {
  const [settings, secrets, problems] = [listSettings(), listSecrets(), settingsProblems()];
  if (json) {
    printJson({ files: { config: settingsPath(), env: secretsPath() }, settings: [...settings, ...secrets], problems });
  } else {
    print(paint('bold', settingsPath()), ...settings.flatMap(settingLines));
    print('', paint('bold', secretsPath()), ...secrets.flatMap(settingLines));
    print('', 'To change one: acca config set KEY VALUE');
  }
  for (const problem of problems) warn(problem);
  return problems.length > 0 ? 1 : 0;
};

export const get: Handler<typeof configGetCommand> = ({ key, json }) => {
  const listed = listSecrets().find((secret) => secret.key === key) ?? describeSetting(typedPath(key), known(key));
  for (const problem of settingsProblems()) warn(problem);
  if (json) printJson(listed);
  else print(...[listed.value ?? []].flat().map((item) => printable(String(item))));
};

export const set: Handler<typeof configSetCommand> = ({ key, value: words, json }) => {
  const setting = known(key);
  const value = valueOfWords(setting, words);
  if (convert(setting, value) === undefined) throw usageError(`${oneLine(key)} must be ${expectation(setting)}.`);
  writeSetting(keyOf(typedPath(key)), value);
  for (const problem of settingsProblems()) warn(problem);
  report(json, describeSetting(typedPath(key), setting), `${key} = ${literalOf(value)}`);
};

export const unset: Handler<typeof configUnsetCommand> = ({ key, json }) => {
  const path = typedPath(key);
  const wasSet = valueAt(parseSettings(readTextFile(settingsPath())), path) !== undefined;
  if (wasSet) writeSetting(keyOf(typedPath(key)), null);
  else if (!leadsToSetting(path)) throw usageError(unknownKey(path));
  report(json, { key, removed: wasSet }, wasSet ? `Removed ${key}.` : `${key} was not set.`);
};

/** A shell takes the quotes off a name such as hosts."box.example". */
function typedPath(key: string): string[] {
  const path = withNameJoined(pathOf(key));
  const [section = '', ...name] = path;
  const table = [section, name.join('.')];
  return valueAt(settingsInForce(), table) === undefined ? path : table;
}

function known(key: string): Setting {
  const setting = settingAt(typedPath(key));
  if (!setting) throw usageError(oneLine(unknownKey(typedPath(key))));
  return setting;
}

/** What cannot be read as the setting's kind stays text, and is then refused. */
function valueOfWords({ kind }: Setting, words: string[]): WrittenValue {
  const text = words.join(' ');
  if (kind === 'list') return /^\[.*\]$/s.test(text) ? listOf(text, words) : words.filter((word) => word !== '');
  if (kind === 'integer' && /^-?\d{1,15}$/.test(text)) return Number(text);
  if (kind === 'flag' && (FLAG_WORDS.true.test(text) || FLAG_WORDS.false.test(text))) return FLAG_WORDS.true.test(text);
  return text;
}

function listOf(literal: string, words: string[]): WrittenValue {
  try {
    return parseSettings(`list = ${literal}`).list as string[];
  } catch {
    return words;
  }
}

function settingLines({ key, value, source, help }: ListedSetting): string[] {
  const shown = value === null ? `${key} is not set` : `${key} = ${source.includes('env') ? value : literalOf(value)}`;
  const [first = '', ...rest] = wrap(shown, '    ', WIDTH - 'environment'.length - 2);
  const origin = value === null ? '' : paint(source === 'default' ? 'dim' : 'green', source);
  return [
    `${first.slice(2).padEnd(WIDTH - 'environment'.length - 1)} ${origin}`.trimEnd(),
    ...rest,
    ...wrap(help, '      ').map((line) => paint('dim', line)),
  ];
}
