import { isMadeOfWords, looksRandom } from './entropy';
import { ASSIGNED, PLACED_SECRETS, PREFIXED_TOKEN, PRIVATE_KEY, PRIVATE_KEY_END } from './patterns';

export type Span = [start: number, end: number];

const RUNS = [/[\w+/-]{20,}={0,2}/g, /[A-Za-z\d]{20,}/g, /[\da-f]{32,}/g];

/** What stands before a hash that is public. */
const PUBLIC_HASH = /(?:commit|sha\d{0,3}|md5|digest|checksum|revision|tree|parent)["']?[ :=-]{1,3}["']?$/i;

/** A name, a call, a variable or a type: `token = options.token`, `password: string`. */
const CODE = /^(?:[$<{[(%*!.=>/~-]|[A-Za-z_][\w$]*(?:\??\.[A-Za-z_]|[([<])|(?:[A-Za-z_]+|\d{1,7})(?:[,;:)}\]]|$))/;

/** A placeholder, a sentence or a constant's own name. */
const HARMLESS_QUOTED = /^(?:[$<{]|%\w+%|\*{3}|[A-Z_]+$|(?:\S+ ){4})/;

/** Where the secrets in a text are. `startsLine` says where a word may begin although a letter precedes it. */
export function findSecrets(text: string, startsLine: (index: number) => boolean): Span[] {
  const placed = PLACED_SECRETS.flatMap((pattern) => [...text.matchAll(pattern)]);
  return [
    ...prefixed(text, startsLine),
    ...placed.map((match) => match.indices?.groups?.secret as Span),
    ...[...text.matchAll(ASSIGNED)].flatMap(assigned),
    ...[PRIVATE_KEY, PRIVATE_KEY_END].flatMap((pattern) => [...text.matchAll(pattern)].map(spanOf)),
    ...RUNS.flatMap((pattern) => [...text.matchAll(pattern)].filter((run) => isRandom(text, run)).map(spanOf)),
  ];
}

function prefixed(text: string, startsLine: (index: number) => boolean): Span[] {
  const spans: Span[] = [];
  const pattern = new RegExp(PREFIXED_TOKEN);
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    if (startsLine(match.index) || !/[A-Za-z\d]/.test(text.charAt(match.index - 1))) spans.push(spanOf(match));
    else pattern.lastIndex = match.index + 1;
  }
  return spans;
}

function assigned({ groups = {}, indices, input, index }: RegExpExecArray): Span[] {
  const { quoted, bare = '' } = groups;
  if (quoted !== undefined) return HARMLESS_QUOTED.test(quoted) ? [] : [indices?.groups?.quoted as Span];
  const span = indices?.groups?.bare as Span;
  // NAME=value is a setting whatever the value looks like, unless it refers to another.
  const isSetting = /^[A-Z_]+=$/.test(input.slice(index, span[0])) && !/^(?:[$<{]|%\w+%|\*{3})/.test(bare);
  const isScrambled = /^[A-Za-z]{12,}$/.test(bare) && !isMadeOfWords(bare);
  return isSetting || isScrambled || !CODE.test(bare) ? [span] : [];
}

function isRandom(text: string, run: RegExpExecArray): boolean {
  const isPublic = /^sha\d{1,3}-/.test(run[0]) || PUBLIC_HASH.test(text.slice(Math.max(0, run.index - 16), run.index));
  return !isPublic && looksRandom(run[0]);
}

function spanOf(match: RegExpExecArray): Span {
  return [match.index, match.index + match[0].length];
}
