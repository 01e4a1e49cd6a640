import { asObject, asText, type JsonObject } from '../json';
import { flagFor, recordsOf, unlessGiven, type WorkerDialect } from './contract';

const SANDBOX_FLAGS = ['-s', '--sandbox', '--approve-for-me', '--dangerously-bypass-approvals-and-sandbox'];

/** Codex does not mark what its sandbox refused, so the system's own words have to tell. */
const SANDBOX_REFUSAL = /Read-only file system|Operation not permitted|^bwrap: /m;

export const codexWorker: WorkerDialect = {
  flags: ({ model, effort, mayEdit, args }) => [
    ...['exec', '--json', '--skip-git-repo-check'],
    ...unlessGiven(args, SANDBOX_FLAGS, ['--sandbox', mayEdit ? 'workspace-write' : 'read-only']),
    ...args,
    ...flagFor('--model', model),
    ...flagFor('-c', effort && `model_reasoning_effort="${effort}"`),
  ],
  read({ stdout, stderr }) {
    const completed = recordsOf(stdout).filter(({ type }) => type === 'item.completed');
    const items = completed.map(({ item }) => asObject(item));
    return {
      lastMessage: asText(items.findLast(({ type }) => type === 'agent_message')?.text),
      denied: [
        ...items.filter(wasRefused).map(({ type }) => asText(type)),
        ...(stderr.includes('patch rejected') ? ['apply_patch'] : []),
      ],
    };
  },
};

function wasRefused({ status, aggregated_output: output }: JsonObject): boolean {
  return status === 'declined' || (status === 'failed' && SANDBOX_REFUSAL.test(asText(output)));
}
