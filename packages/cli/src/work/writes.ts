import { callDaemon } from '@acca/platform/daemon-client';
import { approveCommand, reportCommand, taskAddCommand, taskSetCommand } from '@acca/protocol/commands/work';
import { report } from '../output';
import type { Handler } from '../route';
import { statusSentence } from './render';
import { textOrStdin } from './text-input';

export const add: Handler<typeof taskAddCommand> = async (input) => {
  const card = await callDaemon(taskAddCommand, { ...input, text: await textOrStdin(input.text) });
  const { id, mode } = card;
  const next =
    mode === 'manual' ? `Tick it off: acca task set ${id} --status completed` : `Start it: acca dispatch ${id}`;
  report(input.json, card, `Added card ${id}. ${next}`);
};

export const set: Handler<typeof taskSetCommand> = async (input) => {
  const card = await callDaemon(taskSetCommand, { ...input, text: await textOrStdin(input.text) });
  report(input.json, card, `Saved. ${statusSentence(card)}`);
};

export const fileReport: Handler<typeof reportCommand> = async (input) => {
  const text = await textOrStdin(input.text ?? (process.stdin.isTTY ? undefined : '-'));
  const filed = await callDaemon(reportCommand, { ...input, text });
  const sentence = filed.report.late
    ? `Card ${filed.cardId} is in other hands, so this is kept as a late report and changes nothing.`
    : `Filed as the report of card ${filed.cardId}.`;
  report(input.json, filed, sentence);
};

export const approve: Handler<typeof approveCommand> = async (input) => {
  const card = await callDaemon(approveCommand, input);
  report(input.json, card, `${input.deny ? 'Turned down' : 'Approved'}. ${statusSentence(card)}`);
};
