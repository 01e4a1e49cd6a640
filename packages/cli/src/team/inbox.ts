import { callDaemon } from '@acca/platform/daemon-client';
import { inboxAckCommand, inboxArchiveCommand, inboxSendCommand } from '@acca/protocol/commands/inbox';
import { isoTime } from '@acca/protocol/time';
import { parseSince } from '../input';
import { report } from '../output';
import type { Handler } from '../route';
import { textOrStdin } from '../work/text-input';

export const send: Handler<typeof inboxSendCommand> = async (input) => {
  const sent = await callDaemon(inboxSendCommand, { ...input, text: await textOrStdin(input.text) });
  report(input.json, sent, sent.id);
};

export const acknowledge: Handler<typeof inboxAckCommand> = async (input) => {
  const [since, until] = (['since', 'until'] as const).map((end) => {
    const time = input[end];
    return time === undefined ? undefined : isoTime(parseSince(time, `--${end}`));
  });
  const result = await callDaemon(inboxAckCommand, { ...input, since, until });
  report(input.json, result, `Acknowledged: ${result.acknowledged.length}. Still unread: ${result.unread}.`);
};

export const archive: Handler<typeof inboxArchiveCommand> = async (input) => {
  const result = await callDaemon(inboxArchiveCommand, input);
  const next =
    result.archived === 0
      ? 'Only acknowledged mail is archived: acca inbox ack --all'
      : 'Archived mail is in: acca inbox --state archived';
  report(input.json, result, `Archived: ${result.archived}. ${next}`);
};
