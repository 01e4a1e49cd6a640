import { AUDIENCES, type Audience } from '@acca/protocol/team';
import { diffArrays } from 'diff';
import { audienceLabel, type Rule, rulesText } from './rules';

const OPENING = /^<!-- acca rules(?: for (\w+))? -->$/;
const CLOSING = '<!-- end of acca rules -->';

/** The rules between two marks, so that a file such as AGENTS.md can hold other text around them. */
export function mirrorOf(rules: Rule[], audience: Audience | undefined): string {
  const labelled = rules.map((rule) =>
    audience || rule.audiences.length === AUDIENCES.length
      ? rule
      : { ...rule, text: `(for ${audienceLabel(rule)}) ${rule.text}` },
  );
  const opening = `<!-- acca rules${audience ? ` for ${audience}` : ''} -->`;
  return [opening, '## Rules', '', rulesText(labelled) || 'There are none.', CLOSING].join('\n');
}

/** The audience that the file's first mirror was exported for. */
export function mirroredAudience(file: string): Audience | undefined {
  const named = linesOf(file)
    .find((line) => OPENING.test(line))
    ?.match(OPENING)?.[1];
  return AUDIENCES.find((audience) => audience === named);
}

/** Lines that only the file has start with `-`, and those that it lacks with `+`. Spacing is no drift. */
export function driftOf(file: string, mirror: string): string[] {
  const wanted = linesOf(mirror);
  const lines = linesOf(file);
  const opening = wanted[0] ?? '';
  const start = lines.includes(opening) ? lines.indexOf(opening) : lines.findIndex((line) => OPENING.test(line));
  const end = lines.indexOf(CLOSING, start);
  const found = start === -1 ? [] : lines.slice(start, end === -1 ? undefined : end + 1);
  // The search grows with the square of the difference, so past a bound all is shown as replaced.
  const changes = diffArrays(found, wanted, { maxEditLength: 1000 }) ?? [
    { value: found, removed: true, added: false },
    { value: wanted, removed: false, added: true },
  ];
  return changes.flatMap(({ value, added, removed }) =>
    added || removed ? value.map((line) => `${added ? '+' : '-'} ${line}`) : [],
  );
}

function linesOf(text: string): string[] {
  return text
    .normalize()
    .split(/\r\n?|\n/)
    .map((line) => line.trim())
    .filter(Boolean);
}
