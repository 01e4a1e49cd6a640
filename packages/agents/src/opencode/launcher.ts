import { join, resolve } from 'node:path';
import type { Launcher } from '../adapter';
import { homeOf } from '../identity';
import { lastingFlags, modeOf, resumeCommand, streamsOutput } from './arguments';

export const openCodeLauncher: Launcher = {
  id: 'opencode',
  title: 'OpenCode',
  command: 'opencode',
  installHint: 'npm install -g opencode-ai',

  modeOf,
  streamsOutput,
  lastingFlags,
  resumeCommand,

  profileOf: (env) => resolve(env.XDG_DATA_HOME || join(homeOf(env), '.local/share'), 'opencode'),
  settingVariables:
    /^(OPENCODE_(CONFIG|CONFIG_DIR|TUI_CONFIG|PERMISSION|(DISABLE|ENABLE|EXPERIMENTAL)\w*)|AWS_(PROFILE|REGION))$/,
  // It logs in to any provider whose key it finds, and inline settings can hold one.
  credentialVariables: /^(\w+_API_KEY|ANTHROPIC_AUTH_TOKEN|AWS_BEARER_TOKEN_BEDROCK|OPENCODE_(CONFIG|AUTH)_CONTENT)$/,
};
