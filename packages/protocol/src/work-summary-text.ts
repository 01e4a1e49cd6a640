import { explainHold } from './work';
import type { WorkSummary } from './work-views';

/** The summary as sentences of counts and ids, for `acca status` and chat. */
export function describeWork(summary: WorkSummary): string[] {
  const { queue, attention } = summary;
  const named = (ids: string[], total: number): string =>
    [ids.join(', '), total > ids.length && `${total - ids.length} more`].filter(Boolean).join(' and ');
  const needing = (status: string, total: number, label: string): string | false => {
    const ids = attention.filter((card) => card.status === status).map(({ id }) => id);
    return total > 0 && `${label}: ${ids.length > 0 ? named(ids, total) : total}.`;
  };
  const holds = [...new Set(queue.map(({ hold }) => hold))];
  const queueLines = holds.map((hold) => {
    const ids = queue.filter((card) => card.hold === hold).map(({ id }) => id);
    return `Queue: ${ids.join(', ')}. ${hold ? explainHold(hold) : 'Starting.'}`;
  });
  return [
    `Workers: ${summary.active} active, ${summary.queued} queued.`,
    ...queueLines,
    summary.queued > queue.length && `Queue: ${summary.queued - queue.length} more.`,
    needing('awaiting-approval', summary.awaitingApproval, 'To approve'),
    needing('blocked', summary.blocked, 'Blocked'),
    needing('ready-for-review', summary.readyForReview, 'To review'),
  ].filter((line) => line !== false);
}
