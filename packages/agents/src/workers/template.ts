import type { Adapter } from '../adapter';

const PROMPT_PLACEHOLDER = '{prompt}';

/** Runs the argv template of a worker profile. acca knows nothing of that program but its output and its exit code. */
export const template: Adapter = {
  id: 'template',
  title: 'A command template',
  command: 'template',
  installHint: 'set argv in a [workers.NAME] table of config.toml',

  detectLimit: () => ({ kind: 'not_a_limit', reset: null, window: null, rule: null }),
  parseReset: () => null,
  probeUsage: async () => null,

  modeOf: () => 'headless',
  streamsOutput: () => true,
  lastingFlags: (args) => args.map((word) => ({ name: word, words: [word], secret: false })),
  resumeCommand({ flags, prompt }) {
    const text = prompt ?? '';
    if (!flags.some((word) => word.includes(PROMPT_PLACEHOLDER))) return { args: flags, stdin: text };
    return { args: flags.map((word) => word.replaceAll(PROMPT_PLACEHOLDER, () => text)) };
  },

  profileOf: () => '',
  settingVariables: /_BASE_URL$|_API_BASE$/,
  credentialVariables: /(_KEY|_TOKEN|_SECRET)$/,

  watch: () => ({ instrument: (invocation) => invocation, drain() {}, canResume: () => false, cursor: 0, close() {} }),
  readPrompt: () => ({ kind: 'unrecognised' }),
  readStop: () => null,
  disarmKeys: () => null,
};
