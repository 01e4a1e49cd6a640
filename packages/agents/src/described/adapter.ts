import { log } from '@acca/platform/log-file';
import type { AgentSettings } from '@acca/platform/settings/agents';
import { messageOf } from '@acca/protocol/errors';
import { type Adapter, type DetectLimit, type FailureFacts, type Screen, stopFacts } from '../adapter';
import { namedWindow, readMessage } from '../messages';
import { parseReset } from '../reset/parse';
import { describe } from './description';
import { describedLauncher } from './launcher';
import { compileRules } from './patterns';
import { readPrompt, readStop } from './screen';
import { DescribedWatcher } from './watcher';

/** An agent that config.toml describes. */
export function describedAdapter(name: string, settings: AgentSettings): Adapter {
  const description = describe(name, settings);
  const detectLimit = readerOf(name, settings, parseReset);
  const factsOf = (text: string): FailureFacts | null => stopFacts(detectLimit, text, 'screen');
  const stopOn = (screen: Screen): string | null => readStop(description, screen, (text) => factsOf(text) !== null);
  return {
    ...describedLauncher(description),
    detectLimit,
    parseReset,
    probeUsage: async () => null,
    watch: (request) => new DescribedWatcher(request, description, { readStop: stopOn, factsOf }),
    readPrompt: (screen) => readPrompt(description, screen),
    readStop: stopOn,
    takesOneLine: true,
    disarmKeys: () => null,
  };
}

/** A built-in agent that tries the user's patterns before its own. */
export function withPatterns(adapter: Adapter, name: string, settings: AgentSettings): Adapter {
  const readOwn = readerOf(name, settings, adapter.parseReset);
  const detectLimit: DetectLimit = (text, moment) => {
    const reading = readOwn(text, moment);
    return reading.rule === null ? adapter.detectLimit(text, moment) : reading;
  };
  return { ...adapter, detectLimit };
}

/** A pattern that goes bad while a session waits is left out, so that the session still resumes. */
function readerOf(name: string, settings: AgentSettings, readReset: Adapter['parseReset']): DetectLimit {
  const { rules, problems } = compileRules(name, settings);
  for (const problem of problems) log('warn', messageOf(problem));
  return (text, moment) => readMessage({ rules, parseReset: readReset, windowOf: namedWindow }, text, moment);
}
