import { type Audience, describeLease } from '@acca/protocol/team';
import type { Database } from '@acca/store/database';
import { leadOf, leaseOf } from './lead';
import { countMail } from './mailbox';
import { ruleItem, rulesFor } from './rules';

export interface TeamBrief {
  lead: string | null;
  rules: string | null;
  mail: string | null;
}

/** The team's lines of a brief. Each is null for a project that does not use that part. */
export function teamBrief(db: Database, project: string, name: string | string[], audience: Audience): TeamBrief {
  const now = Date.now();
  const lease = leaseOf(leadOf(db, project), now);
  const rules = rulesFor(db, project, audience).filter(({ scope }) => scope !== 'default');
  const unread = countMail(db, { project, names: [name].flat() }, 'unread');
  const attachments = rules.some(({ attachment }) => attachment)
    ? [`Attachments are left out. Read them with: acca rule export --for ${audience}`]
    : [];
  return {
    lead: lease.state === 'off' ? null : describeLease(lease, now),
    rules: [...rules.map((rule) => ruleItem(rule)), ...attachments].join('\n') || null,
    mail: unread === 0 ? null : `${unread} unread. Read with: acca inbox`,
  };
}
