import { asObject, asText, parseObject } from '../json';
import { flagFor, recordsOf, type WorkerDialect } from './contract';

export const opencodeWorker: WorkerDialect = {
  flags: ({ model, effort, args }) => [
    ...['run', '--format', 'json'],
    ...args,
    ...flagFor('--model', model),
    ...flagFor('--variant', effort),
  ],
  // It allows every command by default and has no flag to narrow that. Unattended, `ask` is a refusal. An entry here
  // replaces the owner's whole rule, so none allows anything, and with --auto none turns a `deny` into an `ask`.
  variables({ mayEdit, args }, owners) {
    const commands = !args.includes('--auto') && { bash: 'ask' };
    const rules = { ...commands, ...parseObject(owners.OPENCODE_PERMISSION ?? ''), ...(!mayEdit && { edit: 'deny' }) };
    return { OPENCODE_PERMISSION: JSON.stringify(rules) };
  },
  read({ stdout }) {
    const parts = recordsOf(stdout).map(({ part }) => asObject(part));
    const refused = parts.filter(({ state }) => /rejected permission|prevents you/.test(asText(asObject(state).error)));
    return {
      lastMessage: asText(parts.findLast(({ type }) => type === 'text')?.text),
      denied: refused.map(({ tool }) => asText(tool)),
    };
  },
};
