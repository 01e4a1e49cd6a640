import { callDaemon } from '@acca/platform/daemon-client';
import { definedOnly } from '@acca/platform/environment';
import { attachCommand } from '@acca/protocol/commands/sessions';
import { usageError } from '@acca/protocol/errors';
import { PROTOCOL_VERSION } from '@acca/protocol/wire';
import type { Handler } from '../route';
import { sayFarewell } from '../terminal/farewell';
import { joinHost, terminalSize } from '../terminal/host-line';
import { InteractiveRelay } from '../terminal/interactive';

export const attach: Handler<typeof attachCommand> = async (input) => {
  if (!process.stdin.isTTY || !process.stdout.isTTY) {
    throw usageError('attach needs a terminal. To see the screen without one: acca peek');
  }
  const { hostId, session } = await callDaemon(attachCommand, input);
  const request = {
    type: 'attach',
    version: PROTOCOL_VERSION,
    size: terminalSize(),
    env: definedOnly(process.env),
  } as const;
  const { host, relay } = await joinHost(hostId, request, (channel) => new InteractiveRelay(channel));
  return sayFarewell(await relay.parted, session).finally(() => host.socket.destroy());
};
