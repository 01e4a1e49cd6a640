import { existsSync } from 'node:fs';
import type { ruleCommand, ruleExportCommand } from '@acca/protocol/commands/knowledge';
import { usageError } from '@acca/protocol/errors';
import type { Audience } from '@acca/protocol/team';
import { oneLine, printable } from '@acca/protocol/text';
import { openReader } from '@acca/store/database';
import { commandText } from '@acca/work/team/command-text';
import { driftOf, type Mirrors, mirrorOf, withMirrors } from '@acca/work/team/mirror';
import { attachmentName, audienceLabel, audienceNamed, type Rule, rulesFor } from '@acca/work/team/rules';
import { print, printJson, report, warn } from '../output';
import type { Handler } from '../route';
import { readText, rewrite } from './files';
import { heading, indented } from './listing';
import { rootOf } from './place';

const MAX_MIRROR_BYTES = 4 * 1024 * 1024;

export const list: Handler<typeof ruleCommand> = (input) => {
  const rules = rulesFor(openReader(), rootOf(input));
  if (input.json) return printJson({ rules });
  const hint = rules.some(({ author }) => author) ? [] : ['', 'Add your own with: acca rule add TEXT'];
  print(...rules.flatMap(ruleLines), ...hint);
};

export const exportRules: Handler<typeof ruleExportCommand> = (input) => {
  if (input.check !== undefined && input.write !== undefined) throw usageError('Give --check or --write, not both.');
  const only = input.for === undefined ? undefined : audienceNamed(input.for);
  const rulesOf = (audience?: Audience): Rule[] => rulesFor(openReader(), rootOf(input), audience);
  const made = new Map<Audience | undefined, string>();
  const mirrors: Mirrors = (audience) => {
    const mirror = made.get(audience) ?? printable(mirrorOf(rulesOf(audience), audience));
    made.set(audience, mirror);
    return mirror;
  };
  if (input.check !== undefined) return checkMirror(input.check, mirrors, only, input.json);
  if (input.write !== undefined) return writeMirror(input.write, mirrors, only, input.json);
  return input.json ? printJson({ rules: rulesOf(only), text: mirrors(only) }) : print(mirrors(only));
};

async function checkMirror(file: string, mirrors: Mirrors, only?: Audience, json?: boolean): Promise<number> {
  const difference = driftOf(printable(await readText(file, MAX_MIRROR_BYTES)), mirrors, only);
  const name = oneLine(file);
  if (json) printJson({ drifted: difference.length > 0, difference });
  else if (difference.length === 0) print(`${name} mirrors the rules.`);
  else {
    print([`--- ${name}`, '+++ the rules', ...difference].join('\n'));
    const remedy = commandText(['acca', 'rule', 'export', ...(only ? ['--for', only] : []), '--write', name]);
    warn(`${name} has drifted. Bring it up to date: ${remedy}`);
  }
  return difference.length === 0 ? 0 : 1;
}

async function writeMirror(file: string, mirrors: Mirrors, only?: Audience, json?: boolean): Promise<void> {
  if (file === '-') throw usageError('--write needs a file. To print the rules, leave it out.');
  const before = existsSync(file) ? await readText(file, MAX_MIRROR_BYTES) : '';
  const after = withMirrors(before, mirrors, only);
  const changed = after !== before;
  if (changed) rewrite(file, after);
  report(json, { file, changed }, `${oneLine(file)} ${changed ? 'now mirrors' : 'already mirrors'} the rules.`);
}

function ruleLines(rule: Rule): string[] {
  const { id, scope, author, attachment, text } = rule;
  const attached = attachment && `attachment ${attachmentName(attachment.hash)}`;
  return [...heading(id, [scope, `for ${audienceLabel(rule)}`, author && `by ${author}`, attached]), ...indented(text)];
}
