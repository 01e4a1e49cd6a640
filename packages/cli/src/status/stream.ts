import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { runningDaemon } from '@acca/platform/daemon-process';
import { MINUTE, SECOND } from '@acca/protocol/time';
import { lastSeq } from '@acca/store/events';
import { readStore } from '@acca/store/reading';
import { type StatusFeed, snapshotJson, snapshotLines } from './feed';

/** `--watch` for a pipe or a program: the status again after each change, and once a minute as it ages. */
export async function streamStatus(feed: StatusFeed, json: boolean): Promise<never> {
  await feed.keepAskingHosts();
  const began = Date.now();
  for (let printed = ''; ; await delay(SECOND / 2)) {
    const version = `${readStore((db) => db && lastSeq(db))} ${runningDaemon()?.pid} ${Math.floor((Date.now() - began) / MINUTE)}`;
    if (version === printed) continue;
    printed = version;
    const text = json ? JSON.stringify(snapshotJson(feed.read())) : `${snapshotLines(feed.read()).join('\n')}\n`;
    if (!process.stdout.write(`${text}\n`)) await once(process.stdout, 'drain');
  }
}
