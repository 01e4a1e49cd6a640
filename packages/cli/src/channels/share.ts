import { callDaemon } from '@acca/platform/daemon-client';
import { shareCommand } from '@acca/protocol/commands/channels';
import { handleOf, labelOf } from '@acca/protocol/session';
import { report } from '../output';
import type { Handler } from '../route';

export const share: Handler<typeof shareCommand> = async (input) => {
  const result = await callDaemon(shareCommand, input);
  const label = labelOf(result.session);
  const sentence = result.shared
    ? `Telegram /peek now shows the screen of ${label}. To stop: acca share ${handleOf(result.session)} --off`
    : `The screen of ${label} stays on this machine.`;
  report(input.json, result, sentence);
};
