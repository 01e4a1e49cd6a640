import { urlOf } from '@acca/notify/channel';
import { callDaemon } from '@acca/platform/daemon-client';
import { runningDaemon } from '@acca/platform/daemon-process';
import { readSecrets } from '@acca/platform/settings/secrets';
import { type notifyNtfyCommand, type notifyStatusCommand, notifyTestCommand } from '@acca/protocol/commands/channels';
import { usageError } from '@acca/protocol/errors';
import { channelHealth } from '@acca/store/channels';
import { openReader } from '@acca/store/database';
import { secretCode } from '@acca/telegram/codes';
import { paint, print, printJson, wrap } from '../output';
import type { Handler } from '../route';
import { applySecrets } from './apply';
import { channelLines } from './lines';

const NONE = ['No channel is in use. Add one with: acca telegram setup, or: acca notify ntfy'];

export const status: Handler<typeof notifyStatusCommand> = ({ json }) => {
  const channels = channelHealth(openReader());
  if (json) return printJson(channels);
  print(...(channels.length > 0 ? channelLines(channels) : NONE));
  if (!runningDaemon()) print('The daemon is not running, so this is how it last was. Run: acca daemon start');
};

export const test: Handler<typeof notifyTestCommand> = async ({ json }) => {
  const results = await callDaemon(notifyTestCommand, {});
  const lines = results.flatMap(({ name, problem }) =>
    problem ? [`${name}: ${paint('red', 'not sent')}`, ...wrap(problem, '  ')] : [`${name}: ${paint('green', 'sent')}`],
  );
  if (json) printJson(results);
  else print(...(lines.length > 0 ? lines : NONE));
  return results.length > 0 && results.every(({ ok }) => ok) ? 0 : 1;
};

export const ntfy: Handler<typeof notifyNtfyCommand> = async ({ server = 'https://ntfy.sh', off }) => {
  if (off) {
    await applySecrets('ntfy', { ACCA_NTFY_URL: null, ACCA_NTFY_TOKEN: null });
    return print('No more notices go to ntfy.');
  }
  const url = urlOf(server, ['http', 'https']);
  if (url?.pathname !== '/' || url.username) {
    throw usageError(
      'Give the server alone, such as https://ntfy.sh. For a topic of your own, set ACCA_NTFY_URL in .env.',
    );
  }
  const topic = `${url.origin}/acca-${secretCode(20).toLowerCase()}`;
  const { ACCA_NTFY_URL: earlier, ACCA_NTFY_TOKEN: token } = readSecrets();
  const isForeign = token && earlier && urlOf(earlier, ['http', 'https'])?.origin !== url.origin;
  await applySecrets('ntfy', { ACCA_NTFY_URL: topic, ...(isForeign && { ACCA_NTFY_TOKEN: null }) });
  if (isForeign) print('ACCA_NTFY_TOKEN was for another server, so it is taken out of .env.', '');
  print(
    'Subscribe to this topic in the ntfy app. Anyone who knows it can read along.',
    '',
    `  ${topic}`,
    '',
    'Then try it: acca notify test',
  );
};
