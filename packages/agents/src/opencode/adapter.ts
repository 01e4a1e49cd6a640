import type { Adapter } from '../adapter';
import { readMessage } from '../messages';
import { openCodeLauncher } from './launcher';
import { openCodeGrammar } from './messages';
import { checkHooks } from './plugin';
import { disarmKeys, readPrompt, readStop } from './screen';
import { OpenCodeWatcher } from './watcher';

export const openCode: Adapter = {
  ...openCodeLauncher,
  testedVersion: '1.19.5',
  checkHooks,
  detectLimit: (text, moment) => readMessage(openCodeGrammar, text, moment),
  parseReset: openCodeGrammar.parseReset,
  probeUsage: async () => null,
  watch(request) {
    return new OpenCodeWatcher(request, this.detectLimit);
  },
  readPrompt,
  readStop,
  disarmKeys,
};
