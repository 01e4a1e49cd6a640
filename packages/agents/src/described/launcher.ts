import { join } from 'node:path';
import { expandHome } from '@acca/platform/home-path';
import type { Launcher } from '../adapter';
import { type Arity, arities, flagsExcept, hasOption, type ParsedArguments, parseArguments } from '../arguments';
import { homeOf } from '../identity';
import type { Description } from './description';

export function describedLauncher(description: Description): Launcher {
  const { name, command, valueOptions, switches, resumeArgs, headlessArgs, prompt } = description;
  const ownOptions = new Map([...optionsIn(resumeArgs), ...optionsIn(headlessArgs)]);
  const table = new Map([
    ...arities({ one: ['--model', ...valueOptions].join(' '), none: switches.join(' ') }),
    ...ownOptions,
  ]);
  const parse = (args: string[]): ParsedArguments => parseArguments(args, table);
  const headlessMark = headlessArgs[0]?.split('=')[0];
  return {
    id: name,
    title: name,
    command: expandHome(command),
    installHint: `or correct agents.${name}.command in config.toml`,

    modeOf(args) {
      const parsed = parse(args);
      if (hasOption(parsed, '-h', '--help', '--version')) return 'unsupervised';
      const isMarked =
        headlessMark !== undefined && (hasOption(parsed, headlessMark) || parsed.operands[0] === headlessMark);
      return isMarked || !prompt ? 'headless' : 'interactive';
    },
    streamsOutput: () => true,
    lastingFlags: (args) => flagsExcept(parse(args), [...ownOptions.keys()]),
    resumeCommand({ flags, conversationId, prompt: text }) {
      const words = [...(text === null ? [] : headlessArgs), ...(conversationId === null ? [] : resumeArgs)];
      const values: Record<string, string | null> = { '{id}': conversationId, '{prompt}': text };
      const args = [...words.map((word) => word.replace(/\{(?:id|prompt)\}/g, (key) => values[key] ?? key)), ...flags];
      return text === null || headlessArgs.some((word) => word.includes('{prompt}')) ? { args } : { args, stdin: text };
    },

    profileOf: (env) => join(homeOf(env), `.${name}`),
    settingVariables: /^\w+_(BASE_URL|API_BASE|MODEL)$/,
    credentialVariables: /^\w+_(API_KEY|AUTH_TOKEN)$/,
  };
}

/** An option takes a value if the word after it is no option. */
function optionsIn(words: readonly string[]): [string, Arity][] {
  return words.flatMap((word, index): [string, Arity][] => {
    const takesValue = word.includes('=') || /^[^-]/.test(words[index + 1] ?? '');
    return word.startsWith('-') ? [[word.split('=')[0] ?? word, takesValue ? 'one' : 'none']] : [];
  });
}
