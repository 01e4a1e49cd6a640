import type { Adapter } from '../adapter';
import { readMessage } from '../messages';
import { checkHooks } from './hooks';
import { codexLauncher } from './launcher';
import { codexGrammar } from './messages';
import { probeUsage } from './probe';
import { readPrompt, readStop } from './screen';
import { CodexWatcher } from './watcher';

export const codex: Adapter = {
  ...codexLauncher,
  testedVersion: '0.177.4',
  checkHooks(env) {
    return checkHooks(this.profileOf(env));
  },
  detectLimit: (text, moment) => readMessage(codexGrammar, text, moment),
  parseReset: codexGrammar.parseReset,
  probeUsage,
  watch(request) {
    return new CodexWatcher(request, this.profileOf(request.env), this.detectLimit);
  },
  readPrompt,
  readStop,
  disarmKeys: () => null,
};
