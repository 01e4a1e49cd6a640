import type { Launcher } from '../adapter';
import { lastingFlags, modeOf, resumeCommand, streamsOutput } from './arguments';
import { loginOf, profileOf } from './profile';

export const claudeLauncher: Launcher = {
  id: 'claude',
  title: 'Claude Code',
  command: 'claude',
  installHint: 'npm install -g @anthropic-ai/claude-code',

  modeOf,
  streamsOutput,
  lastingFlags,
  resumeCommand,

  profileOf,
  loginOf,
  settingVariables:
    /^(CLAUDE_CONFIG_DIR|ANTHROPIC_(\w+_)?(BASE_URL|MODEL)|ANTHROPIC_VERTEX_PROJECT_ID|CLAUDE_CODE_(USE|DISABLE)_\w+|DISABLE_(TELEMETRY|AUTOUPDATER|ERROR_REPORTING)|AWS_(PROFILE|REGION)|CLOUD_ML_REGION)$/,
  credentialVariables:
    /^(ANTHROPIC_(\w+_)?(API_KEY|AUTH_TOKEN)|ANTHROPIC_CUSTOM_HEADERS|CLAUDE_CODE_OAUTH_\w+|AWS_BEARER_TOKEN_BEDROCK)$/,
};
