import { asObject, asText } from '../json';
import { flagFor, recordsOf, unlessGiven, type WorkerDialect } from './contract';

export const antigravityWorker: WorkerDialect = {
  flags: ({ model, effort, mayEdit, args }) => [
    ...['--output-format', 'stream-json'],
    ...unlessGiven(args, ['--mode'], ['--mode', mayEdit ? 'accept-edits' : 'plan']),
    ...args,
    ...flagFor('--model', model),
    ...flagFor('--effort', effort),
  ],
  read({ stdout, stderr }) {
    const answers = recordsOf(stdout).map((record) => asText(asObject(record.result).response ?? record.response));
    return { lastMessage: answers.findLast(Boolean) ?? '', denied: stderr.includes('auto-denied') ? ['a tool'] : [] };
  },
};
