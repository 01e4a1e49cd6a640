import { explainHold, explainOutcome } from '@acca/protocol/work';
import type { WorkSummary } from '@acca/protocol/work-views';
import type { VNode } from 'preact';
import { Badge, Sentence } from '../parts';

const NEEDS: Record<string, string> = {
  'awaiting-approval': 'To approve',
  blocked: 'Blocked',
  'ready-for-review': 'To review',
};

export function Work({ work }: { work: WorkSummary }): VNode {
  const { active, queued, awaitingApproval, blocked, readyForReview, attention, queue } = work;
  const counts = Object.entries({
    active,
    queued,
    'to approve': awaitingApproval,
    blocked,
    'to review': readyForReview,
  })
    .filter(([, count]) => count > 0)
    .map(([what, count]) => `${count} ${what}`);
  const unlisted = queued + awaitingApproval + blocked + readyForReview - attention.length - queue.length;
  return (
    <section aria-labelledby="work">
      <div class="heading">
        <h2 id="work">Cards</h2>
        <span class="totals muted">{counts.join(' · ')}</span>
      </div>
      <ul class="card work">
        {attention.map(({ id, status, outcome }, position) => (
          <li key={position}>
            <Badge tone={status === 'ready-for-review' ? 'good' : 'bad'}>{NEEDS[status] ?? status}</Badge>
            <strong>{id}</strong>
            {status === 'awaiting-approval' && (
              <Sentence text={`An agent asks to dispatch it. Read the prompt: acca task show ${id}`} />
            )}
            {status === 'blocked' && outcome && <Sentence text={explainOutcome(outcome, id)} />}
          </li>
        ))}
        {queue.map(({ id, hold }, position) => (
          <li key={attention.length + position}>
            <Badge tone="wait">Queued</Badge>
            <strong>{id}</strong>
            {hold && <Sentence text={explainHold(hold)} />}
          </li>
        ))}
        {unlisted > 0 && (
          <li>
            <Sentence text={`And ${unlisted} more. In their projects, run: acca task`} />
          </li>
        )}
        {attention.length + queue.length === 0 && <li class="muted">Nothing is queued, and no card needs you.</li>}
      </ul>
    </section>
  );
}
