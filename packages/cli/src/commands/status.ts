import type { statusCommand } from '@acca/protocol/commands/sessions';
import { printOnly } from '../output';
import type { Handler } from '../route';
import { StatusFeed, snapshotJson, snapshotLines } from '../status/feed';

export const status: Handler<typeof statusCommand> = async ({ watch, json = false, ...scope }) => {
  const feed = new StatusFeed(scope);
  if (watch) {
    const isInteractive = !json && process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb';
    if (isInteractive) return (await import('../status/watch')).watchStatus(feed);
    return (await import('../status/stream')).streamStatus(feed, json);
  }
  await feed.askHosts();
  printOnly(json ? JSON.stringify(snapshotJson(feed.read()), null, 2) : snapshotLines(feed.read()).join('\n'));
};
