import { callDaemon } from '@acca/platform/daemon-client';
import { MAX_ATTACHMENT_LENGTH, ruleAddCommand, ruleRemoveCommand } from '@acca/protocol/commands/knowledge';
import { report } from '../output';
import type { Handler } from '../route';
import { textOrStdin } from '../work/text-input';
import { readText } from './files';

export const add: Handler<typeof ruleAddCommand> = async (input) => {
  const text = await textOrStdin(input.text);
  const attach = input.attach === undefined ? undefined : await readText(input.attach, MAX_ATTACHMENT_LENGTH);
  const rule = await callDaemon(ruleAddCommand, { ...input, text, attach });
  report(input.json, rule, `${rule.added ? 'Saved' : 'Already in force'} as ${rule.id}.`);
};

export const remove: Handler<typeof ruleRemoveCommand> = async (input) => {
  const rule = await callDaemon(ruleRemoveCommand, input);
  report(input.json, rule, `Removed ${rule.id}.`);
};
