import type { Flag } from './adapter';

/** How many of the following words an option takes. */
export type Arity = 'none' | 'one' | 'optional' | 'many';

export interface ParsedOption {
  name: string;
  /** As written, with its values. */
  words: string[];
  values: string[];
  known: boolean;
}

export interface ParsedArguments {
  options: ParsedOption[];
  operands: string[];
}

/** Builds an arity table from space-separated option names. */
export function arities(groups: Partial<Record<Arity, string>>): Map<string, Arity> {
  const entries = Object.entries(groups) as [Arity, string][];
  return new Map(
    entries.flatMap(([arity, names]) =>
      names
        .trim()
        .split(/\s+/)
        .map((name) => [name, arity] as const),
    ),
  );
}

/** Tells another program's options from its operands, keeping every word as it was written. */
export function parseArguments(args: string[], table: Map<string, Arity>): ParsedArguments {
  const parsed: ParsedArguments = { options: [], operands: [] };
  const rest = [...args];
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    if (word === '--') parsed.operands.push(...rest.splice(0));
    else if (!isOption(word)) parsed.operands.push(word);
    else if (isCluster(word, table)) rest.unshift(...splitCluster(word, table));
    else parsed.options.push(takeOption(word, rest, table));
  }
  return parsed;
}

export function hasOption({ options }: ParsedArguments, ...names: string[]): boolean {
  return options.some((option) => names.includes(option.name));
}

/** The value of the last such option, which is the one that counts. */
export function optionValue({ options }: ParsedArguments, ...names: string[]): string | undefined {
  return options.findLast((option) => names.includes(option.name))?.values[0];
}

/** The options but for those named, as flags. The value of an option that the table lacks could be a secret. */
export function flagsExcept(
  { options }: ParsedArguments,
  dropped: string[],
  holdsSecret: (option: ParsedOption) => boolean = () => false,
): Flag[] {
  return options
    .filter(({ name }) => !dropped.includes(name))
    .map((option) => ({
      name: option.name,
      words: option.words,
      secret: option.known ? holdsSecret(option) : option.values.length > 0,
    }));
}

export function wordsOf(flags: Flag[]): string[] {
  return flags.flatMap((flag) => flag.words);
}

function takeOption(word: string, rest: string[], table: Map<string, Arity>): ParsedOption {
  const equals = word.startsWith('--') ? word.indexOf('=') : -1;
  const name = equals < 0 ? word : word.slice(0, equals);
  const known = table.has(name);
  if (equals >= 0) return { name, words: [word], values: [word.slice(equals + 1)], known };
  const values = rest.splice(0, valueCount(table.get(name), rest));
  return { name, words: [word, ...values], values, known };
}

function valueCount(arity: Arity | undefined, rest: string[]): number {
  const nextOption = rest.findIndex(isOption);
  const available = nextOption < 0 ? rest.length : nextOption;
  if (arity === 'none') return 0;
  if (arity === 'one') return 1;
  if (arity === 'many') return available;
  if (arity === 'optional') return Math.min(1, available);
  // An option that the table lacks keeps its words, since one that is lost can widen permissions. A last phrase is the prompt.
  return nextOption < 0 && /\s/.test(rest.at(-1) ?? '') ? available - 1 : available;
}

function isOption(word: string): boolean {
  return word.startsWith('-') && word !== '-';
}

function isCluster(word: string, table: Map<string, Arity>): boolean {
  return /^-[a-z]./i.test(word) && !table.has(word) && table.has(word.slice(0, 2));
}

function splitCluster(word: string, table: Map<string, Arity>): string[] {
  const first = word.slice(0, 2);
  return [first, table.get(first) === 'none' ? `-${word.slice(2)}` : word.slice(2)];
}
