import type { Batch, Evidence } from '@acca/protocol/team';
import { oneLine } from '@acca/protocol/text';
import { isoTime } from '@acca/protocol/time';
import type { Database } from '@acca/store/database';
import { batchCards, batches, evidence } from '@acca/store/schema/team';
import { and, desc, eq, type SQL } from 'drizzle-orm';
import { describeBatch, describeEvidence } from './evidence-text';

const SHOWN_ON_A_CARD = 10;

/** The last `limit` results that fit, oldest first. */
export function readEvidence(
  db: Database,
  project: string,
  { card, commit }: { card?: string; commit?: string },
  limit = Number.MAX_SAFE_INTEGER,
): Evidence[] {
  const fits = and(
    eq(evidence.project, project),
    card === undefined ? undefined : eq(evidence.card, card),
    commit === undefined ? undefined : eq(evidence.commit, commit),
  );
  const rows = db.select().from(evidence).where(fits).orderBy(desc(evidence.seq)).limit(limit).all();
  return rows
    .reverse()
    .map(({ seq: _seq, project: _project, createdAt, ...result }) => ({ ...result, at: isoTime(createdAt) }));
}

/** Oldest first. */
export function latestBatches(db: Database, project: string, limit: number): Batch[] {
  return readBatches(db, eq(batches.project, project), limit).reverse();
}

export function getBatch(db: Database, project: string, id: string): Batch | null {
  return readBatches(db, and(eq(batches.project, project), eq(batches.id, id)), 1)[0] ?? null;
}

export function batchOfCard(db: Database, project: string, card: string): Batch | null {
  const isOfCard = and(eq(batchCards.project, project), eq(batchCards.card, card));
  const link = db.select().from(batchCards).where(isOfCard).get();
  return link ? getBatch(db, project, link.batch) : null;
}

/** What `task show` says of a card's checks and of the batch that merged it. */
export function evidenceLines(db: Database, project: string, card: string): string[] {
  const batch = batchOfCard(db, project, card);
  const checks = readEvidence(db, project, { card }, SHOWN_ON_A_CARD).map(describeEvidence);
  if (!batch) return checks;
  const inBatch = batch.evidence.map(describeEvidence);
  return [...checks.filter((line) => !inBatch.includes(line)), ...describeBatch(batch).map(oneLine)];
}

function readBatches(db: Database, condition: SQL | undefined, limit: number): Batch[] {
  const rows = db.select().from(batches).where(condition).orderBy(desc(batches.seq)).limit(limit).all();
  return rows.map(({ id, content, author, createdAt }) => ({ id, ...content, author, at: isoTime(createdAt) }));
}
