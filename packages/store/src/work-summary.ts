import type { WorkSummary } from '@acca/protocol/work-views';
import type { Database } from './database';

const NAMED = 8;

interface Live {
  id: string;
  state: string;
  hold: WorkSummary['queue'][number]['hold'];
}

/** Null when nothing is in flight and no card needs anyone. In plain SQL, since `acca status` pays for each import. */
export function readWorkSummary(db: Database | null): WorkSummary | null {
  if (!db) return null;
  const rows = <Row>(query: string, ...values: string[]): Row[] => db.$client.prepare(query).all(...values) as Row[];
  const live = rows<Live>(
    `select card_id as id, state, hold from attempts
     cross join cards on cards.project = attempts.project and cards.id = card_id
     where state in ('requested', 'queued', 'starting', 'running') order by priority, attempts.rowid`,
  );
  const total = (status: string): number =>
    rows<{ total: number }>('select count(*) as total from cards where status = ?', status)[0]?.total ?? 0;
  const first = (status: string): WorkSummary['attention'] =>
    rows(`select id, status, outcome from cards where status = ? limit ${NAMED}`, status);
  const queue = live.filter(({ state }) => state === 'queued');
  const requests = live.filter(({ state }) => state === 'requested');
  const attention = [
    ...requests.map(({ id }) => ({ id, status: 'awaiting-approval' as const, outcome: null })),
    ...first('blocked'),
    ...first('ready-for-review'),
  ];
  if (live.length + attention.length === 0) return null;
  return {
    queued: queue.length,
    active: live.length - queue.length - requests.length,
    awaitingApproval: requests.length,
    readyForReview: total('ready-for-review'),
    blocked: total('blocked'),
    queue: queue.slice(0, NAMED).map(({ id, hold }) => ({ id, hold })),
    attention: attention.slice(0, NAMED),
  };
}
