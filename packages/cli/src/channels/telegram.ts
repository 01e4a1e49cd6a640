import { createInterface } from 'node:readline/promises';
import { Writable } from 'node:stream';
import { asFault } from '@acca/notify/channel';
import { localCaller } from '@acca/platform/caller';
import { callDaemon, reachDaemon, request } from '@acca/platform/daemon-client';
import { readSecrets, saveSecrets, secretsPath } from '@acca/platform/settings/secrets';
import { type ResultOf, refuseUnlessAllowed } from '@acca/protocol/command';
import {
  awaitPairingCommand,
  reloadChannelsCommand,
  telegramRemoveCommand,
  type telegramSetupCommand,
} from '@acca/protocol/commands/channels';
import { AccaError, usageError } from '@acca/protocol/errors';
import { oneLine } from '@acca/protocol/text';
import { BotClient } from '@acca/telegram/client';
import { secretCode } from '@acca/telegram/codes';
import { type BotSettings, botSettings, GATEWAY, TOKEN_FORM } from '@acca/telegram/settings';
import { readStdin } from '../input';
import { print, wrap } from '../output';
import type { Handler } from '../route';
import { refuseIfOutranked } from './apply';

export const setup: Handler<typeof telegramSetupCommand> = async () => {
  const known = readSecrets();
  const token = process.env.ACCA_TELEGRAM_TOKEN || (await askForToken(known.ACCA_TELEGRAM_TOKEN));
  const settings = botSettings({ ...known, ACCA_TELEGRAM_TOKEN: token }) as BotSettings;
  const botName = oneLine(await identify(new BotClient(settings)));

  await refuseIfOutranked(['ACCA_TELEGRAM_ALLOW']);
  const { ACCA_TELEGRAM_API_ROOT } = process.env;
  // What this shell has as a variable is stored too, since a daemon that is already running lacks it.
  if (ACCA_TELEGRAM_API_ROOT) saveSecrets({ ACCA_TELEGRAM_API_ROOT });
  if (!process.env.ACCA_TELEGRAM_TOKEN) await refuseIfOutranked(['ACCA_TELEGRAM_TOKEN']);
  saveSecrets({ ACCA_TELEGRAM_TOKEN: settings.token });
  await callDaemon(reloadChannelsCommand, {});

  const code = secretCode(10);
  // The daemon is told the code before anyone is shown it.
  const pairing = request(await reachDaemon(), awaitPairingCommand.name, { code }, localCaller());
  print(
    `The token of @${botName} is stored, for you alone, in:`,
    `  ${oneLine(secretsPath())}`,
    '',
    'Within 10 minutes, send this to the bot:',
    `  /start ${code}`,
    `or open https://t.me/${botName}?start=${code}`,
    `To pair a group, send there: /start@${botName} ${code}`,
  );
  const { senderName, senderId, chatId } = (await pairing) as ResultOf<typeof awaitPairingCommand>;
  const where = chatId === senderId ? '' : ` in chat ${chatId}`;
  print('', ...wrap(`Paired with ${senderName} (${senderId})${where}. If that is not you: acca telegram remove`));
};

export const remove: Handler<typeof telegramRemoveCommand> = async () => {
  refuseUnlessAllowed(telegramRemoveCommand, localCaller());
  // First, since whoever has lost a phone needs all that the file allows shut off, whatever else is wrong.
  saveSecrets({ ACCA_TELEGRAM_TOKEN: null, ACCA_TELEGRAM_ALLOW: null, ACCA_TELEGRAM_API_ROOT: null });
  await callDaemon(reloadChannelsCommand, { forget: GATEWAY });
  await refuseIfOutranked(['ACCA_TELEGRAM_TOKEN']);
  print('Telegram is off. The token itself works until you revoke it with @BotFather.');
};

async function askForToken(stored: string | undefined): Promise<string> {
  const prompt = stored
    ? 'Bot token (not shown; Enter keeps the stored one): '
    : 'Bot token from @BotFather (not shown): ';
  const token = (process.stdin.isTTY ? await readUnseen(prompt) : await readStdin(1000)).trim() || stored || '';
  if (TOKEN_FORM.test(token)) return token;
  throw usageError(
    'That is no bot token, which is digits, a colon, then letters. Get one from @BotFather with /newbot.',
  );
}

async function readUnseen(prompt: string): Promise<string> {
  const output = new Writable({ write: (_chunk, _encoding, done) => done() });
  const reader = createInterface({ input: process.stdin, output, terminal: true, historySize: 0 });
  process.stderr.write(prompt);
  try {
    return await new Promise((entered, left) => {
      reader.once('line', entered).once('close', () => left(new AccaError('Stopped. Nothing was stored.', 130)));
    });
  } finally {
    reader.close();
    process.stderr.write('\n');
  }
}

async function identify(client: BotClient): Promise<string> {
  try {
    await client.refuseWebhook();
    return await client.username();
  } catch (error) {
    throw new AccaError(
      `${asFault(error).problem} Nothing was stored. Check the token and the network, then try again.`,
    );
  }
}
