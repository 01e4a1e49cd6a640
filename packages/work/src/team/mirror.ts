import { AccaError } from '@acca/protocol/errors';
import { AUDIENCES, type Audience } from '@acca/protocol/team';
import { diffArrays } from 'diff';
import { audienceLabel, type Rule, rulesText } from './rules';

const OPENING = new RegExp(`<!-- acca rules(?: for (${AUDIENCES.join('|')}))? -->`, 'g');
const CLOSING = '<!-- end of acca rules -->';

/** The mirror that is right for an audience, or for everyone. */
export type Mirrors = (audience: Audience | undefined) => string;

interface Copy {
  audience: Audience | undefined;
  start: number;
  end: number;
  isClosed: boolean;
}

/** The rules between two marks, so that a file such as AGENTS.md can hold other text around them. */
export function mirrorOf(rules: Rule[], audience: Audience | undefined): string {
  const labelled = rules.map((rule) =>
    audience || rule.audiences.length === AUDIENCES.length
      ? rule
      : { ...rule, text: `(for ${audienceLabel(rule)}) ${rule.text}` },
  );
  // An attachment may itself hold a mirror, whose marks must not end this one.
  const text = rulesText(labelled).replace(/<(?=!-- (end of )?acca rules)/g, '&lt;');
  const opening = `<!-- acca rules${audience ? ` for ${audience}` : ''} -->`;
  return [opening, '## Rules', '', text || 'There are none.', CLOSING].join('\n');
}

/**
 * How the file's mirrors, or those for one audience, differ from the rules. Lines that only the file has start with
 * `-`, and those that it lacks with `+`. Spacing is no drift.
 */
export function driftOf(file: string, mirrors: Mirrors, only?: Audience): string[] {
  const copies = copiesIn(file, only);
  if (copies.length === 0) return differenceOf('', mirrors(only));
  return copies.flatMap(({ audience, start, end }) => differenceOf(file.slice(start, end), mirrors(audience)));
}

/** The file with one current mirror for each audience that it had, or else with a new one at its end. */
export function withMirrors(file: string, mirrors: Mirrors, only?: Audience): string {
  const inFileStyle = (text: string): string => (file.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text);
  const copies = copiesIn(file, only);
  if (copies.length === 0) {
    const gap = file === '' ? '' : file.endsWith('\n') ? '\n' : '\n\n';
    return file + inFileStyle(`${gap}${mirrors(only)}\n`);
  }
  if (copies.some(({ isClosed }) => !isClosed)) {
    throw new AccaError(`The file's rules have no end mark, so nothing was written. Put this after them: ${CLOSING}`);
  }
  const written = new Set<Audience | undefined>();
  const parts = copies.map(({ audience, end }, index) => {
    const mirror = written.has(audience) ? '' : inFileStyle(mirrors(audience));
    written.add(audience);
    return mirror + file.slice(end, copies[index + 1]?.start);
  });
  return file.slice(0, copies[0]?.start) + parts.join('');
}

function copiesIn(file: string, only: Audience | undefined): Copy[] {
  const openings = [...file.matchAll(OPENING)];
  const copies = openings.map(({ index: start, 1: audience }, position) => {
    const rest = file.slice(start, openings[position + 1]?.index);
    const closing = rest.indexOf(CLOSING);
    const length = closing === -1 ? rest.length : closing + CLOSING.length;
    return { audience: audience as Audience | undefined, start, end: start + length, isClosed: closing !== -1 };
  });
  return copies.filter(({ audience }) => !only || audience === only);
}

function differenceOf(copy: string, mirror: string): string[] {
  const [found, wanted] = [linesOf(copy), linesOf(mirror)];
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
