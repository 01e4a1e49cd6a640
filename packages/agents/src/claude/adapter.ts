import type { Adapter } from '../adapter';
import { parseReset } from '../reset/parse';
import { checkHooks } from './hook-check';
import { claudeLauncher } from './launcher';
import { readClaudeMessage } from './messages';
import { disarmKeys, readPrompt, readStop, STASH_KEY } from './screen';
import { ClaudeWatcher } from './watcher';

export const claude: Adapter = {
  ...claudeLauncher,
  testedVersion: '2.1.358',
  checkHooks,

  detectLimit: readClaudeMessage,
  parseReset,
  probeUsage: async (request) => (await import('./usage-endpoint')).askUsageEndpoint(request),

  watch(request) {
    return new ClaudeWatcher(request, this.profileOf(request.env), this.detectLimit);
  },
  readPrompt,
  readStop,
  stashKey: STASH_KEY,
  disarmKeys,
};
