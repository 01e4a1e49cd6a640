import { type AgentSettings, agentSection } from '@acca/platform/settings/agents';
import { convert } from '@acca/platform/settings/convert';
import { settingsAsWritten, valueAt } from '@acca/platform/settings/document';
import { compilePattern, compileRules, type Pattern, settingError } from './patterns';

/** Settings that only an agent of the user's own has. */
const OWN_ONLY = [
  'command',
  'prompt_pattern',
  'footer_pattern',
  'busy_pattern',
  'conversation_pattern',
  'value_options',
  'switches',
  'resume_args',
  'headless_args',
] as const;

/** An agent from config.toml, with its patterns compiled. */
export interface Description {
  name: string;
  command: string;
  prompt: Pattern | null;
  footer: Pattern | null;
  busy: Pattern | null;
  conversation: Pattern | null;
  valueOptions: readonly string[];
  switches: readonly string[];
  resumeArgs: readonly string[];
  headlessArgs: readonly string[];
}

export function describe(name: string, settings: AgentSettings): Description {
  const path = `agents.${name}`;
  const compile = (key: `${'prompt' | 'footer' | 'busy' | 'conversation'}_pattern`): Pattern | null => {
    const source = settings[key];
    return source === undefined ? null : compilePattern(source, `${path}.${key}`);
  };
  return {
    name,
    command: settings.command ?? name,
    prompt: compile('prompt_pattern'),
    footer: compile('footer_pattern'),
    busy: compile('busy_pattern'),
    conversation: compile('conversation_pattern'),
    valueOptions: settings.value_options,
    switches: settings.switches,
    resumeArgs: settings.resume_args,
    headlessArgs: settings.headless_args,
  };
}

/** Throws the first thing that is wrong with an agent's table. */
export function checkSettings(name: string, settings: AgentSettings, { isBuiltIn }: { isBuiltIn: boolean }): void {
  const path = `agents.${name}`;
  refuseMistyped(name);
  const [problem] = compileRules(name, settings).problems;
  if (problem) throw problem;
  if (isBuiltIn) {
    const misplaced = OWN_ONLY.find((key) => settings[key]?.length);
    if (misplaced)
      throw settingError(
        `${path}.${misplaced}`,
        'cannot be set for a built-in agent, which takes only patterns for messages',
      );
    return;
  }
  if (!/^[a-z\d][\w-]{0,31}$/i.test(name))
    throw settingError(path, 'needs a name of up to 32 letters, digits and dashes');
  const { prompt, conversation, resumeArgs, headlessArgs } = describe(name, settings);
  if (settings.limit_patterns.length === 0)
    throw settingError(`${path}.limit_patterns`, 'must be a list of patterns, such as ["quota exceeded"]');
  if (!prompt && headlessArgs.length === 0)
    throw settingError(`${path}.prompt_pattern`, 'is missing, so acca could never type at its prompt');
  if (!conversation && resumeArgs.some((word) => word.includes('{id}'))) {
    throw settingError(`${path}.conversation_pattern`, 'is missing, and resume_args needs it for {id}');
  }
}

/** Elsewhere such a value gives way to its default. Here that would leave a limit unnoticed. */
function refuseMistyped(name: string): void {
  const written = settingsAsWritten();
  for (const [key, setting] of Object.entries(agentSection.settings)) {
    const value = valueAt(written, ['agents', name, key]);
    if (value === undefined || convert(setting, value) !== undefined) continue;
    throw settingError(
      `agents.${name}.${key}`,
      setting.kind === 'list' ? "must be a list, such as ['one', 'two']" : 'must be a text in quotes',
    );
  }
}
