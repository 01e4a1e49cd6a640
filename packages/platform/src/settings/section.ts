import type { Field, ValuesOf } from '@acca/protocol/fields';

export interface Setting extends Pick<Field, 'kind' | 'help' | 'choices'> {
  /** As it would be written in config.toml. */
  default?: string | number | boolean | readonly string[];
  /** The bounds of an integer. The least is 0 unless given. */
  min?: number;
  max?: number;
}

export type SettingMap = Record<string, Setting>;

/** A table of config.toml. A path that ends in `.*` stands for tables named by the user, such as `[agents.aider]`. */
export interface Section<S extends SettingMap = SettingMap> {
  path: string;
  settings: S;
}

export type SectionValues<S extends SettingMap> = ValuesOf<{
  [K in keyof S]: S[K] extends { default: unknown } ? S[K] & { required: true } : S[K];
}>;

export function declareSection<const S extends SettingMap>(path: string, settings: S): Section<S> {
  return { path, settings };
}
