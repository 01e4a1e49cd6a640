import { join, resolve } from 'node:path';
import type { Launcher } from '../adapter';
import { homeOf } from '../identity';
import { lastingFlags, modeOf, resumeCommand, streamsOutput } from './arguments';

export const codexLauncher: Launcher = {
  id: 'codex',
  title: 'Codex',
  command: 'codex',
  installHint: 'npm install -g @openai/codex',

  modeOf,
  streamsOutput,
  lastingFlags,
  resumeCommand,

  profileOf: (env) => resolve(env.CODEX_HOME || join(homeOf(env), '.codex')),
  settingVariables: /^(CODEX_(HOME|SQLITE_HOME|CA_CERTIFICATE)|OPENAI_(BASE_URL|ORGANIZATION|PROJECT))$/,
  credentialVariables: /^(CODEX_(API_KEY|ACCESS_TOKEN)|(AZURE_)?OPENAI_API_KEY)$/,
};
