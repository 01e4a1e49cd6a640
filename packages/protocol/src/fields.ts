// One light description of an input. It yields the TypeScript type, the command-line syntax, the daemon's
// validation and the reference docs, and costs nothing to load.

interface FieldValues {
  text: string;
  flag: boolean;
  integer: number;
  /** Written as `15m`, held as milliseconds. */
  duration: number;
  /** The remaining arguments when positional, a repeatable option otherwise. */
  list: string[];
}

export interface Field {
  kind: keyof FieldValues;
  help: string;
  positional?: boolean;
  required?: boolean;
  placeholder?: string;
  /** A one-letter alias, without the dash. */
  short?: string;
  choices?: readonly string[];
  /** The most characters in a text or in an item of a list. */
  maxLength?: number;
  /** False keeps the field out of the command's MCP tool. */
  mcp?: boolean;
}

export type Fields = Record<string, Field>;

type ValueOf<F extends Field> = F extends { kind: 'text'; choices: readonly (infer Choice)[] }
  ? Choice
  : FieldValues[F['kind']];

export type ValuesOf<F extends Fields> = {
  -readonly [K in keyof F as F[K] extends { required: true } ? K : never]: ValueOf<F[K]>;
} & {
  -readonly [K in keyof F as F[K] extends { required: true } ? never : K]?: ValueOf<F[K]>;
};

/** The field `dryRun` is typed as `--dry-run`. */
export function optionName(key: string): string {
  return `--${key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

/** A field as help shows it: `<id>`, `[args...]` or `-n, --name <name>`. */
export function syntaxOf(key: string, { kind, positional, required, placeholder, short }: Field): string {
  if (positional) {
    const name = `${placeholder ?? key}${kind === 'list' ? '...' : ''}`;
    return required ? `<${name}>` : `[${name}]`;
  }
  const value = kind === 'flag' ? '' : ` <${placeholder ?? (kind === 'duration' ? 'span' : key)}>`;
  return `${short ? `-${short}, ` : ''}${optionName(key)}${value}`;
}

export const jsonField = { kind: 'flag', help: 'print JSON' } as const satisfies Field;

export const sessionField = {
  kind: 'text',
  positional: true,
  placeholder: 'id',
  help: 'a name or the start of an id; leave it out when only one session fits',
} as const satisfies Field;

export const tokenField = {
  kind: 'text',
  help: "the lead's token (default: ACCA_LEAD_TOKEN, or the one kept by acca lead take)",
  mcp: false,
} as const satisfies Field;
