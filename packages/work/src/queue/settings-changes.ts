import { existsSync, realpathSync, watch } from 'node:fs';
import { basename, dirname } from 'node:path';
import { log } from '@acca/platform/log-file';
import { makePrivateFolder } from '@acca/platform/paths';
import { settingsPath } from '@acca/platform/settings/document';
import { messageOf } from '@acca/protocol/errors';
import { SECOND } from '@acca/protocol/time';
import { debounceTime, defer, merge, Observable, retry, tap } from 'rxjs';

/** An editor empties the file before it writes, and the defaults of an empty one would start a paused queue. */
const SETTLE_MS = 250;
const REWATCH_MS = 60 * SECOND;

/** Emits after each change to config.toml, and once at first, for a change made just before the watch began. */
export const settingsChanges$: Observable<unknown> = defer(() => {
  const path = settingsPath();
  makePrivateFolder(dirname(path));
  // The file may be a link into someone's dotfiles.
  const paths = new Set([path, existsSync(path) ? realpathSync(path) : path]);
  return merge(...[...paths].map(changesTo));
}).pipe(
  tap({ error: (error) => log('warn', `The queue cannot watch config.toml. ${messageOf(error)}`) }),
  retry({ delay: REWATCH_MS }),
  debounceTime(SETTLE_MS),
);

// The folder is watched, since editors replace the file.
function changesTo(path: string): Observable<null> {
  return new Observable((subscriber) => {
    subscriber.next(null);
    const watcher = watch(dirname(path), (_, name) => name === basename(path) && subscriber.next(null));
    watcher.on('error', (error) => subscriber.error(error));
    return () => watcher.close();
  });
}
