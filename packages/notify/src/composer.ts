import { log } from '@acca/platform/log-file';
import type { Notice } from '@acca/protocol/notices';
import { SECOND } from '@acca/protocol/time';
import { allChannels, appendNotice } from '@acca/store/channels';
import { lastSeq, readCursor, readEvents, saveCursor } from '@acca/store/events';
import { getSession } from '@acca/store/sessions';
import type { Daemon } from '@acca/supervisor/daemon';
import type { Subscription } from 'rxjs';
import { noticeOf } from './rules/all';

const CURSOR = 'notices';

/** Keeps the write out of a resume's way, and gathers the events of one instant. */
const GATHER_MS = 100;

/** Without a notice the cursor moves only this often, which bounds both the writes and the reading after a crash. */
const CURSOR_STRIDE = 500;

export interface ComposerHooks {
  /** Runs before notices are stored, so that a channel that was just configured gets them. */
  before(): void;
  after(): void;
}

/** Turns events into stored notices, each once. */
export function composeNotices({ bus, db }: Daemon, hooks: ComposerHooks): Subscription {
  let saved = readCursor(db, CURSOR) ?? lastSeq(db);
  let seen = saved;
  let gathered: Notice[] = [];
  let timer: NodeJS.Timeout | undefined;

  const store = (): void => {
    timer = undefined;
    try {
      if (gathered.length > 0) hooks.before();
      bus.transaction(() => {
        if (allChannels(db).length > 0) for (const notice of gathered) appendNotice(db, notice);
        saveCursor(db, CURSOR, seen);
      });
      [saved, gathered] = [seen, []];
      hooks.after();
    } catch {
      log('warn', 'Notices could not be stored, and are kept for another try.');
      timer = setTimeout(store, 10 * SECOND);
    }
  };

  const take = (seq: number, notice: Notice | null): void => {
    seen = seq;
    const isRepeat = gathered.some((other) => other.subject === notice?.subject && other.text === notice.text);
    if (notice && (!isRepeat || notice.kind === 'receipt')) gathered.push(notice);
    if (gathered.length > 0 || seen - saved >= CURSOR_STRIDE) timer ??= setTimeout(store, GATHER_MS);
  };

  // What the last daemon committed and had no time to tell of.
  const missed = () => readEvents(db, { afterSeq: seen }, CURSOR_STRIDE);
  for (let page = missed(); page.length > 0; page = missed()) {
    for (const logged of page) take(logged.seq, noticeOf(db, logged, getSession(db, logged.sessionId ?? '')));
  }
  clearTimeout(timer);
  store();

  const subscription = bus.commits$.subscribe((commit) => take(commit.seq, noticeOf(db, commit, commit.session)));
  subscription.add(() => clearTimeout(timer));
  return subscription;
}
