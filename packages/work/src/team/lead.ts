import { sha256 } from '@acca/platform/digest';
import { AccaError } from '@acca/protocol/errors';
import type { Lease } from '@acca/protocol/team';
import { formatLocalTime, isoTime } from '@acca/protocol/time';
import type { Database } from '@acca/store/database';
import { leads } from '@acca/store/schema/team';
import { eq } from 'drizzle-orm';

export type Lead = typeof leads.$inferSelect;

export function leadOf(db: Database, project: string): Lead | null {
  return db.select().from(leads).where(eq(leads.project, project)).get() ?? null;
}

export function isHeld(lead: Lead, now: number): boolean {
  return lead.tokenHash !== null && now < lead.expiresAt;
}

export function fitsToken(lead: Lead, token: string | undefined): boolean {
  return token !== undefined && lead.tokenHash === sha256(token);
}

/** Refuses a protected write without the holder's token. Call it inside the write's own transaction. */
export function requireLead(db: Database, project: string, token: string | undefined, now = Date.now()): void {
  const lead = leadOf(db, project);
  if (!lead?.guarding) return;
  if (isHeld(lead, now)) {
    if (fitsToken(lead, token)) return;
    throw heldByAnother(lead, now);
  }
  const cause = fitsToken(lead, token)
    ? `Your lead expired at ${formatLocalTime(lead.expiresAt, now, { seconds: true })}`
    : 'This project is guarded by a lead, and nobody holds it';
  throw new AccaError(`${cause}. Take it with: acca lead take, or end guarding: acca lead release --off`);
}

export function heldByAnother({ holder, heldByAgent, expiresAt, fence }: Lead, now: number): AccaError {
  const remedy = heldByAgent ? 'It is an agent, so any person can run' : `Ask ${holder} to do this, or to run`;
  return new AccaError(
    `${holder} holds the lead until ${formatLocalTime(expiresAt, now)} (fence ${fence}), and you lack its token. ` +
      `${remedy}: acca lead release`,
  );
}

/** The most live attempts of the project, by agent or profile. They outlast an expiry, which must start nothing. */
export function agentCaps(db: Database, project: string): Record<string, number> {
  return leadOf(db, project)?.caps ?? {};
}

export function leaseOf(lead: Lead | null, now: number): Lease {
  if (!lead?.guarding) return { state: 'off', holder: null, fence: lead?.fence ?? null, expiresAt: null, caps: {} };
  const { holder, fence, expiresAt, caps } = lead;
  return isHeld(lead, now)
    ? { state: 'held', holder, fence, expiresAt: isoTime(expiresAt), caps }
    : { state: 'vacant', holder: null, fence, expiresAt: null, caps };
}
