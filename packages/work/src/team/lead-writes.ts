import { randomBytes } from 'node:crypto';
import { sha256 } from '@acca/platform/digest';
import { type InputOf, OWNER, type ResultOf, refuseUnlessAllowed } from '@acca/protocol/command';
import type { leadReleaseCommand, leadTakeCommand } from '@acca/protocol/commands/lead';
import { AccaError, usageError } from '@acca/protocol/errors';
import type { Lease } from '@acca/protocol/team';
import { DAY, HOUR, SECOND } from '@acca/protocol/time';
import { leads } from '@acca/store/schema/team';
import { resolveSession } from '@acca/store/sessions';
import { ownAttempt } from '../cards/read';
import { fitsToken, heldByAnother, isHeld, type Lead, leadOf, leaseOf } from './lead';
import type { Write } from './write';

const LONGEST_LEASE = 7 * DAY;

export function takeLead(
  write: Write,
  input: InputOf<typeof leadTakeCommand>,
  wanted: Lease['caps'] | undefined,
): ResultOf<typeof leadTakeCommand> {
  const { db, project, caller, now } = write;
  const span = input.for ?? HOUR;
  if (span < SECOND || span > LONGEST_LEASE) throw usageError('--for is from 1s to 7d. Take it again to renew it.');
  if (ownAttempt(db, caller)) throw new AccaError('A worker cannot take the lead. Say what you need in: acca report');
  if (input.share !== undefined) refuseUnlessAllowed({ name: 'lead take --share', callers: OWNER }, caller);
  const sharedWith = input.share === undefined ? null : resolveSession(db, input.share).id;
  const lead = leadOf(db, project);
  const heldByAgent = caller.kind === 'agent';
  const caps = heldByAgent ? tightened(lead?.caps ?? {}, wanted ?? {}) : wanted;
  if (lead && input.token !== undefined && fitsToken(lead, input.token)) {
    // Others may have acted since, so the holder has to notice the lapse and start afresh.
    if (!isHeld(lead, now)) return { lapsedAt: lead.expiresAt };
    const renewal = { ...lead, expiresAt: now + span, caps: caps ?? lead.caps };
    return { ...save(write, renewal, 'renewed'), token: input.token, renewed: true, sharedWith };
  }
  if (lead && isHeld(lead, now)) throw heldByAnother(lead, now);
  const token = randomBytes(24).toString('hex');
  const fence = (lead?.fence ?? 0) + 1;
  const taken = { project, holder: caller.name, heldByAgent, tokenHash: sha256(token), fence, expiresAt: now + span };
  return { ...save(write, { ...taken, guarding: true, caps: caps ?? {} }, 'taken'), token, renewed: false, sharedWith };
}

export function releaseLead(write: Write, { off, token }: InputOf<typeof leadReleaseCommand>): Lease {
  const { db, project, caller, now } = write;
  if (off) refuseUnlessAllowed({ name: 'lead release --off', callers: OWNER }, caller);
  const lead = leadOf(db, project);
  if (!lead?.guarding) return leaseOf(lead, now);
  if (!fitsToken(lead, token)) {
    const overrules = lead.heldByAgent && caller.kind === 'owner';
    if (isHeld(lead, now) && !overrules) throw heldByAnother(lead, now);
    if (!isHeld(lead, now) && !off)
      throw new AccaError('Nobody holds the lead. To end guarding: acca lead release --off');
  }
  return save(
    write,
    { ...lead, tokenHash: null, guarding: !off, caps: off ? {} : lead.caps },
    off ? 'off' : 'released',
  );
}

/** Caps guard a person's quota, so an agent inherits them and can only lower them. */
function tightened(caps: Lease['caps'], wanted: Lease['caps']): Lease['caps'] {
  const [raised] = Object.entries(caps).filter(([name, most]) => (wanted[name] ?? most) > most);
  if (raised) throw new AccaError(`An agent cannot raise the cap ${raised.join('=')}. Ask a person to.`);
  return { ...caps, ...wanted };
}

function save({ db, now, publish }: Write, lead: Lead, change: 'taken' | 'renewed' | 'released' | 'off'): Lease {
  db.insert(leads).values(lead).onConflictDoUpdate({ target: leads.project, set: lead }).run();
  publish({ type: 'lead.changed', change, fence: lead.fence });
  return leaseOf(lead, now);
}
