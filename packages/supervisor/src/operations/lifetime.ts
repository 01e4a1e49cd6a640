import { log } from '@acca/platform/log-file';
import { daemonStopCommand } from '@acca/protocol/commands/daemon';
import type { Actor } from '../daemon';

/** Marks the daemon's start and end in its log, and lets it be stopped where there are no signals. */
export const lifetime: Actor = ({ commands }) => {
  log('info', 'The daemon started.', { node: process.version });
  commands.handle(daemonStopCommand, () => void setImmediate(() => process.emit('SIGTERM')));
  return { unsubscribe: () => log('info', 'The daemon stopped.') };
};
