import { asObject, asText } from '../json';
import { flagFor, recordsOf, type WorkerDialect } from './contract';

export const opencodeWorker: WorkerDialect = {
  flags: ({ model, effort, args }) => [
    ...['run', '--format', 'json'],
    ...args,
    ...flagFor('--model', model),
    ...flagFor('--variant', effort),
  ],
  // It allows every command by default and has no flag to narrow that. Unattended, `ask` is a refusal.
  variables: ({ mayEdit }) => ({
    OPENCODE_PERMISSION: JSON.stringify({ edit: mayEdit ? 'allow' : 'ask', bash: 'ask', external_directory: 'ask' }),
  }),
  read({ stdout }) {
    const parts = recordsOf(stdout).map(({ part }) => asObject(part));
    const refused = parts.filter(({ state }) => /rejected permission|prevents you/.test(asText(asObject(state).error)));
    return {
      lastMessage: asText(parts.findLast(({ type }) => type === 'text')?.text),
      denied: refused.map(({ tool }) => asText(tool)),
    };
  },
};
