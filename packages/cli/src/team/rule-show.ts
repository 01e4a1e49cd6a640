import type { ruleCommand, ruleExportCommand } from '@acca/protocol/commands/knowledge';
import { oneLine, printable } from '@acca/protocol/text';
import { openReader } from '@acca/store/database';
import { driftOf, mirroredAudience, mirrorOf } from '@acca/work/team/mirror';
import { attachmentName, audienceLabel, audienceNamed, type Rule, rulesFor } from '@acca/work/team/rules';
import { print, printJson, warn } from '../output';
import type { Handler } from '../route';
import { readText } from './files';
import { heading, indented } from './listing';
import { rootOf } from './place';

const MAX_MIRROR_BYTES = 4 * 1024 * 1024;

export const list: Handler<typeof ruleCommand> = (input) => {
  const rules = rulesFor(openReader(), rootOf(input));
  if (input.json) return printJson({ rules });
  const hint = rules.some(({ author }) => author) ? [] : ['', 'Add your own with: acca rule add TEXT'];
  print(...rules.flatMap(ruleLines), ...hint);
};

export const exportRules: Handler<typeof ruleExportCommand> = async (input) => {
  const file = input.check === undefined ? null : await readText(input.check, MAX_MIRROR_BYTES);
  const audience = input.for === undefined ? mirroredAudience(file ?? '') : audienceNamed(input.for);
  const rules = rulesFor(openReader(), rootOf(input), audience);
  const mirror = printable(mirrorOf(rules, audience));
  if (file === null) return input.json ? printJson({ rules, text: mirror }) : print(mirror);
  const difference = driftOf(printable(file), mirror);
  const name = oneLine(input.check ?? '');
  if (input.json) printJson({ drifted: difference.length > 0, difference });
  else if (difference.length === 0) print(`${name} mirrors the rules.`);
  else {
    print([`--- ${name}`, '+++ the rules', ...difference].join('\n'));
    warn(`${name} has drifted. Replace its rules with: acca rule export${audience ? ` --for ${audience}` : ''}`);
  }
  return difference.length === 0 ? 0 : 1;
};

function ruleLines(rule: Rule): string[] {
  const { id, scope, author, attachment, text } = rule;
  const attached = attachment && `attachment ${attachmentName(attachment.hash)}`;
  return [...heading(id, [scope, `for ${audienceLabel(rule)}`, author && `by ${author}`, attached]), ...indented(text)];
}
