import type { Adapter } from '../adapter';
import { parseReset } from '../reset/parse';
import { lastingFlags, modeOf, resumeCommand, streamsOutput } from './arguments';
import { readClaudeMessage } from './messages';
import { loginOf, profileOf } from './profile';
import { disarmKeys, readPrompt, readStop } from './screen';
import { ClaudeWatcher } from './watcher';

export const claude: Adapter = {
  id: 'claude',
  title: 'Claude Code',
  command: 'claude',
  installHint: 'npm install -g @anthropic-ai/claude-code',

  detectLimit: readClaudeMessage,
  parseReset,
  probeUsage: async (request) => (await import('./usage-endpoint')).askUsageEndpoint(request),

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

  watch(request) {
    return new ClaudeWatcher(request, this.profileOf(request.env), this.detectLimit);
  },
  readPrompt,
  readStop,
  stashKey: '\x13',
  disarmKeys,
};
