import type { LoggedEvent } from '@acca/protocol/events';
import type { Notice } from '@acca/protocol/notices';
import type { Session } from '@acca/protocol/session';
import { sessionNotice } from './sessions';

export function noticeOf(logged: LoggedEvent, session: Session | null): Notice | null {
  return session && sessionNotice(logged, session);
}
