import type { LoggedEvent } from '@acca/protocol/events';
import type { Notice } from '@acca/protocol/notices';
import type { Session } from '@acca/protocol/session';
import { attemptOfSession } from '@acca/store/attempts';
import type { Database } from '@acca/store/database';
import { sessionNotice } from './sessions';
import { usageNotice } from './usage';
import { workNotice } from './work';

export function noticeOf(db: Database, logged: LoggedEvent, session: Session | null): Notice | null {
  const notice = session && sessionNotice(logged, session);
  if (!session || !notice) return usageNotice(logged) ?? workNotice(db, logged);
  // A worker that cannot go on is ended, and its card's outcome tells of it.
  const isToldByCard = (notice.kind === 'blocked' || notice.kind === 'failed') && attemptOfSession(db, session.id);
  return isToldByCard ? null : notice;
}
