import { timeOf } from '../codex/rollout';
import { findRollout } from '../codex/rollout-files';
import { asObject, asText, type JsonObject } from '../json';
import { JsonLinesTail } from '../json-lines';
import { flagFor, recordsOf, unlessGiven, type WorkerDialect, type WorkerOutput } from './contract';

const SANDBOX_FLAGS = ['-s', '--sandbox', '--approve-for-me', '--dangerously-bypass-approvals-and-sandbox'];

/** Codex does not mark what its sandbox refused, so the words of the refusal have to tell. */
const REFUSAL = /: (read-only file system|operation not permitted)|patch rejected|rejected by (the )?user|bwrap: /i;

export const codexWorker: WorkerDialect = {
  flags: ({ model, effort, mayEdit, args }) => [
    ...['exec', '--json', '--skip-git-repo-check'],
    ...unlessGiven(args, SANDBOX_FLAGS, ['--sandbox', mayEdit ? 'workspace-write' : 'read-only']),
    ...args,
    ...flagFor('--model', model),
    ...flagFor('-c', effort && `model_reasoning_effort="${effort}"`),
  ],
  read({ stdout, conversation }) {
    const items = recordsOf(stdout).map(({ item }) => asObject(item));
    const wasDenied = items.some(({ status }) => status === 'declined') || recordsRefusal(conversation);
    return {
      lastMessage: asText(items.findLast(({ type }) => type === 'agent_message')?.text),
      denied: wasDenied ? ['a command or an edit, by the sandbox'] : [],
    };
  },
};

/** A command that is refused at once never appears in the JSON output, but its result is in the rollout. */
function recordsRefusal(conversation: WorkerOutput['conversation']): boolean {
  const path = conversation && findRollout(conversation.profile, conversation.id);
  if (!conversation || !path) return false;
  let isFound = false;
  const rollout = new JsonLinesTail(path, 0, (record) => {
    isFound ||= timeOf(record) >= conversation.since && isRefusal(asObject(record.payload));
  });
  rollout.drain();
  rollout.close();
  return isFound;
}

function isRefusal({ type, output = '' }: JsonObject): boolean {
  const text = asText(type).endsWith('_call_output') ? JSON.stringify(output) : '';
  return REFUSAL.test(text) && !text.includes('Process exited with code 0');
}
