import type { statusCommand } from '@acca/protocol/commands/sessions';
import { print, printJson } from '../output';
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
  if (json) printJson(snapshotJson(feed.read()));
  else print(...snapshotLines(feed.read()));
};
