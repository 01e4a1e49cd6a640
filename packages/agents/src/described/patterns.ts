import type { AgentSettings } from '@acca/platform/settings/agents';
import { settingsPath } from '@acca/platform/settings/document';
import { type AccaError, messageOf, usageError } from '@acca/protocol/errors';
import { oneLine } from '@acca/protocol/text';
import { RE2JS } from 're2js';
import type { MessageRule } from '../messages';

/** With the cap on a message's length, these bound the time that matching can take. */
const MAX_PATTERNS = 20;
const MAX_CHARACTERS = 500;
const MAX_PROGRAM_SIZE = 600;

const KINDS = {
  ignore_patterns: 'not_a_limit',
  limit_patterns: 'usage_limit',
  transient_patterns: 'transient',
} as const;

export interface Pattern {
  exec(text: string): { index: number; 0: string; 1: string | null } | null;
}

export function settingError(setting: string, problem: string): AccaError {
  return usageError(`${oneLine(setting)} ${problem}. Correct it in ${settingsPath()}`);
}

/** RE2 never backtracks, so no pattern can hang a host. Letter case and the shape of an apostrophe do not count. */
export function compilePattern(source: string, setting: string): Pattern {
  const refuse = (why: string): AccaError => settingError(setting, `("${oneLine(source).slice(0, 60)}") ${why}`);
  if (source.length > MAX_CHARACTERS) throw refuse(`is longer than ${MAX_CHARACTERS} characters`);
  let compiled: RE2JS;
  try {
    compiled = RE2JS.compile(source.replace(/[‘’]/g, "'"), RE2JS.CASE_INSENSITIVE);
  } catch (error) {
    const cause = oneLine(messageOf(error)).replace('error parsing regexp: ', '').split(': `')[0];
    throw refuse(
      `is no RE2 pattern: ${/\(\?<?[=!]|\\\d/.test(source) ? 'it has no lookaround or backreferences' : cause}`,
    );
  }
  if (compiled.programSize() > MAX_PROGRAM_SIZE) throw refuse('repeats too much');
  if (compiled.matcher('').find()) throw refuse('matches an empty text, and so anything');
  return {
    exec(text) {
      const matcher = compiled.matcher(text);
      if (!matcher.find()) return null;
      return {
        index: matcher.start(),
        0: matcher.group() ?? '',
        1: matcher.groupCount() > 0 ? matcher.group(1) : null,
      };
    },
  };
}

/** The user's rules for an agent's messages, each named after its place in config.toml, and what is wrong with the rest. */
export function compileRules(agent: string, settings: AgentSettings): { rules: MessageRule[]; problems: unknown[] } {
  const rules: MessageRule[] = [];
  const problems: unknown[] = [];
  for (const [key, kind] of Object.entries(KINDS)) {
    const sources = settings[key as keyof typeof KINDS];
    if (sources.length > MAX_PATTERNS)
      problems.push(settingError(`agents.${agent}.${key}`, `has more than ${MAX_PATTERNS} patterns`));
    for (const [index, source] of sources.slice(0, MAX_PATTERNS).entries()) {
      const name = `agents.${agent}.${key}[${index + 1}]`;
      try {
        rules.push({ name, kind, pattern: compilePattern(source, name) });
      } catch (error) {
        problems.push(error);
      }
    }
  }
  return { rules, problems };
}
