import type { CardStatus } from '@acca/protocol/work';
import type { AttemptView, CardDetail, CardView, ReportView } from '@acca/protocol/work-views';
import { type Colour, paint, shortPath, wrap } from '../output';
import { indented } from '../team/listing';

const LISTED_FILES = 20;

export const CARD_COLOURS: Record<CardStatus, Colour> = {
  queued: 'dim',
  dispatched: 'yellow',
  active: 'green',
  'ready-for-review': 'cyan',
  blocked: 'red',
  completed: 'dim',
  merged: 'dim',
  rejected: 'dim',
  superseded: 'dim',
};

export function statusSentence({ id, status, note }: CardView): string {
  return `Card ${id} is ${status}.${note ? ` ${note}` : ''}`;
}

export function headingLines({ id, status, title }: CardView): string[] {
  const [first = '', ...rest] = wrap(`${id} ${status}: ${title}`);
  return [first.replace(`${id} ${status}`, `${paint('bold', id)} ${paint(CARD_COLOURS[status], status)}`), ...rest];
}

/** What came of the card: why it stopped, the report, and where the changes are. */
export function outcomeLines({ note, report, attempts }: CardDetail): string[] {
  const detail = attempts.at(-1)?.detail;
  const current = attempts.findLast(({ startedAt }) => startedAt !== null);
  return [
    ...(note ? wrap(note) : []),
    ...(detail ? indented(detail) : []),
    ...(report ? reportLines(report) : current?.endedAt ? ['The worker left no report.'] : []),
    ...(current ? changeLines(current) : []),
  ];
}

export function reportLines(
  { author, source, text, unverified, blocked, late }: ReportView,
  label = 'Report',
): string[] {
  const marks = [source === 'last_message' && 'its last message', blocked && 'blocked', late && 'late'].filter(Boolean);
  return [
    `${label} by ${author}${marks.length > 0 ? ` (${marks.join(', ')})` : ''}:`,
    ...indented(text),
    ...(unverified ? indented(`Unverified: ${unverified}`) : []),
  ];
}

function changeLines({ folder, branch, baseCommit, endedAt, changed, outsideScope }: AttemptView): string[] {
  const files = (label: string, paths: string[]): string[] => {
    const more = paths.length > LISTED_FILES ? ` and ${paths.length - LISTED_FILES} more` : '';
    return wrap(`${label}: ${paths.slice(0, LISTED_FILES).join(', ') || 'nothing'}${more}`);
  };
  return [
    ...(endedAt && baseCommit ? files('Changed', changed) : []),
    ...(outsideScope.length > 0 ? files('Outside its scope', outsideScope) : []),
    `Worktree: ${shortPath(folder, Number.POSITIVE_INFINITY)}`,
    ...(branch ? [`Branch: ${branch}`] : []),
  ];
}
