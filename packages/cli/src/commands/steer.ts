import { callDaemon } from '@acca/platform/daemon-client';
import {
  cancelCommand,
  MAX_MESSAGE_LENGTH,
  peekCommand,
  resumeNowCommand,
  sendCommand,
  stopCommand,
} from '@acca/protocol/commands/sessions';
import { usageError } from '@acca/protocol/errors';
import { labelOf } from '@acca/protocol/session';
import { printable } from '@acca/protocol/text';
import { readStdin } from '../input';
import { print, printJson, report } from '../output';
import type { Handler } from '../route';

export const resumeNow: Handler<typeof resumeNowCommand> = async (input) => {
  const session = await callDaemon(resumeNowCommand, input);
  report(input.json, session, `${labelOf(session)}: ${session.next}`);
};

export const cancel: Handler<typeof cancelCommand> = async (input) => {
  const session = await callDaemon(cancelCommand, input);
  report(input.json, session, `Cancelled. ${labelOf(session)} is ${session.status}, and nothing will be sent to it.`);
};

export const stop: Handler<typeof stopCommand> = async (input) => {
  const session = await callDaemon(stopCommand, input);
  report(input.json, session, `${labelOf(session)} ${session.procState === 'exited' ? 'has ended' : 'is ending'}.`);
};

export const send: Handler<typeof sendCommand> = async (input) => {
  const given = input.text ?? input.session;
  if (given === undefined) throw usageError('There is no text to send. Use: acca send ID "TEXT"');
  const text = given === '-' ? await readStdin(MAX_MESSAGE_LENGTH) : given;
  const result = await callDaemon(sendCommand, { session: input.text === undefined ? undefined : input.session, text });
  const label = labelOf(result.session);
  const sentences = {
    delivered: `Delivered to ${label}.`,
    queued: `Queued for ${label}. ${result.session.next.replace('A message is queued.', '')}`,
    dropped: `Not delivered to ${label}. ${result.session.next}`,
  };
  report(input.json, result, sentences[result.outcome]);
  return result.outcome === 'dropped' ? 1 : 0;
};

export const peek: Handler<typeof peekCommand> = async (input) => {
  const result = await callDaemon(peekCommand, input);
  if (input.json) printJson(result);
  else print(...(result.lines.length > 0 ? result.lines.map(printable) : ['(The screen is empty.)']));
};
