import type { Adapter } from '../adapter';
import { readMessage } from '../messages';
import { antigravityLauncher } from './launcher';
import { antigravityGrammar } from './messages';
import { probeUsage } from './quota';
import { readPrompt, readStop } from './screen';
import { AntigravityWatcher } from './watcher';

export const antigravity: Adapter = {
  ...antigravityLauncher,
  detectLimit: (text, moment) => readMessage(antigravityGrammar, text, moment),
  parseReset: antigravityGrammar.parseReset,
  probeUsage,
  watch(request) {
    return new AntigravityWatcher(request, this.profileOf(request.env), this.detectLimit);
  },
  readPrompt,
  readStop,
  disarmKeys: () => null,
};
