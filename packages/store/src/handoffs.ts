import type { Handoff } from '@acca/protocol/work';
import { and, desc, eq } from 'drizzle-orm';
import type { Database } from './database';
import { handoffs } from './schema/work';

export function insertHandoff(db: Database, handoff: Handoff): void {
  db.insert(handoffs).values(handoff).run();
}

export function latestHandoff(db: Database, project: string, cardId = ''): Handoff | null {
  const ofCard = and(eq(handoffs.project, project), eq(handoffs.cardId, cardId));
  return db.select().from(handoffs).where(ofCard).orderBy(desc(handoffs.seq)).limit(1).get() ?? null;
}
