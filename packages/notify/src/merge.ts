import type { NoticeKind, StoredNotice } from '@acca/protocol/notices';
import { accountOf, isActive, type Session } from '@acca/protocol/session';
import { oneLine } from '@acca/protocol/text';
import { formatLocalTime, MINUTE, SECOND } from '@acca/protocol/time';
import type { Message } from './channel';

export const MOST_MERGED = 10;

/** Telegram takes 4,096 characters, and ntfy makes an attachment of more than 4,096 bytes. */
const MOST_BYTES = 3500;

/** Sessions of one account resume a few seconds apart, which is one moment to a person. */
const MOMENT = 15 * SECOND;

const LOOKS: Record<NoticeKind, { title: string; urgency: Message['urgency'] }> = {
  limit: { title: 'Usage limit hit', urgency: 'normal' },
  resumed: { title: 'Resumed', urgency: 'quiet' },
  blocked: { title: 'Blocked', urgency: 'urgent' },
  failed: { title: 'Failed', urgency: 'urgent' },
  ask: { title: 'Waiting for your go-ahead', urgency: 'urgent' },
  permission: { title: 'Waiting on a permission', urgency: 'urgent' },
  soon: { title: 'Limit coming soon', urgency: 'normal' },
  card: { title: 'Card finished', urgency: 'normal' },
  queue: { title: 'Queue on hold', urgency: 'urgent' },
  approval: { title: 'Waiting for your approval', urgency: 'urgent' },
  receipt: { title: 'Your text', urgency: 'normal' },
};

const isContinuing = ({ state }: Session): boolean => /^stopped\.(probing|delivering|confirming)$/.test(state);
const isWorking = (session: Session): boolean => isActive(session) && session.context.activity === 'working';

/** How long a notice waits while another session of its account is about to have the same news. */
const COMPANY: Partial<Record<NoticeKind, { patience: number; isComing: (session: Session) => boolean }>> = {
  limit: { patience: 2 * SECOND, isComing: isWorking },
  resumed: { patience: MOMENT, isComing: isContinuing },
  ask: { patience: MOMENT, isComing: isContinuing },
};

export function expectsCompany(notice: StoredNotice, sessions: () => Session[], now: number): boolean {
  const company = COMPANY[notice.kind];
  if (!company || Math.abs(now - notice.at) >= company.patience) return false;
  return sessions().some((session) => accountOf(session) === notice.group && company.isComing(session));
}

/** The notices at the head of the queue that share a message. Only neighbours do, so that the order is kept. */
export function firstRun(queue: StoredNotice[]): StoredNotice[] {
  const run: StoredNotice[] = [];
  let bytes = 0;
  for (const notice of queue.slice(0, MOST_MERGED)) {
    const first = run[0] ?? notice;
    bytes += Buffer.byteLength(lineOf(notice, true));
    const belongs = notice.kind === first.kind && notice.group === first.group && notice.at - first.at <= MOMENT;
    if (run.length > 0 && (!belongs || bytes > MOST_BYTES)) break;
    run.push(notice);
  }
  return run;
}

export function messageFor(notices: StoredNotice[], showsFolders: boolean, now: number): Message {
  const [{ kind, at }] = notices as [StoredNotice];
  const { title, urgency } = LOOKS[kind];
  const subjects = [...new Set(notices.map(({ subject }) => oneLine(subject)))];
  const named = subjects.length > 3 ? `${subjects[0]} and ${subjects.length - 1} more` : subjects.join(', ');
  const lines = notices.map((notice) => lineOf(notice, showsFolders));
  if (now - at > MINUTE) lines.push(`This notice is late: it dates from ${formatLocalTime(at, now)}.`);
  return { title: `${title}: ${named}`, body: lines.join('\n'), urgency, notices };
}

export function withFolder(subject: string, folder: string | null): string {
  return oneLine(folder && folder !== subject ? `${subject} (${folder})` : subject);
}

function lineOf({ subject, folder, text }: StoredNotice, showsFolders: boolean): string {
  return `${withFolder(subject, showsFolders ? folder : null)}: ${oneLine(text)}`;
}
