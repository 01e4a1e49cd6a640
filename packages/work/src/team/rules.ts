import { usageError } from '@acca/protocol/errors';
import { AUDIENCES, type Audience } from '@acca/protocol/team';
import type { Database } from '@acca/store/database';
import { rules } from '@acca/store/schema/team';
import { and, asc, inArray, isNull } from 'drizzle-orm';

/** Stands in the project column of a rule for every project. */
export const GLOBAL = '';

export interface Rule {
  id: string;
  scope: 'default' | 'global' | 'project';
  audiences: Audience[];
  text: string;
  attachment: { hash: string; text: string } | null;
  author: string | null;
}

export const CLOSING_RULE: Rule = {
  id: 'closing',
  scope: 'default',
  audiences: ['worker', 'reviewer'],
  text:
    'Work only on this card, in this folder. Do not commit, push or merge. Your last message is your report: ' +
    'what changed, how you checked it, and what is unverified. Only if you cannot finish, use: acca report --blocked TEXT',
  attachment: null,
  author: null,
};

/** The rules in force: global ones, then the project's. Of two with one id, the narrower scope wins. */
export function rulesFor(db: Database | null, project: string, audience?: Audience): Rule[] {
  const rows = db
    ?.select()
    .from(rules)
    .where(and(inArray(rules.project, [GLOBAL, project]), isNull(rules.retiredAt)))
    .orderBy(asc(rules.project), asc(rules.position))
    .all();
  const byId = new Map((rows ?? []).map((row) => [row.id, toRule(row)]));
  if (!byId.has(CLOSING_RULE.id)) byId.set(CLOSING_RULE.id, CLOSING_RULE);
  return [...byId.values()].filter(({ audiences }) => !audience || audiences.includes(audience));
}

/** The rules whole, attachments included. */
export function rulesText(inForce: Rule[]): string {
  const attachments = inForce.flatMap(({ attachment }) =>
    attachment ? [`### Attachment ${attachmentName(attachment.hash)}\n\n${attachment.text}`] : [],
  );
  return [inForce.map((rule) => ruleItem(rule)).join('\n'), ...new Set(attachments)].join('\n\n');
}

/** One item of a Markdown list, which names its attachment but does not hold it. */
export function ruleItem({ id, text, attachment }: Rule): string {
  return `- [${id}] ${text}${attachment ? ` (attachment ${attachmentName(attachment.hash)})` : ''}`;
}

export function attachmentName(hash: string): string {
  return `sha256:${hash.slice(0, 12)}`;
}

export function audienceNamed(word: string): Audience {
  const audience = AUDIENCES.find((name) => name === word.trim().toLowerCase().replace(/s$/, ''));
  if (!audience) throw usageError(`--for takes one of: ${AUDIENCES.join(', ')}.`);
  return audience;
}

export function audienceLabel({ audiences }: Rule): string {
  return audiences.length === AUDIENCES.length ? 'everyone' : audiences.map((name) => `${name}s`).join(' and ');
}

function toRule({ id, project, audiences, text, attachmentHash, attachment, author }: typeof rules.$inferSelect): Rule {
  return {
    id,
    scope: project === GLOBAL ? 'global' : 'project',
    audiences,
    text,
    attachment: attachmentHash === null ? null : { hash: attachmentHash, text: attachment ?? '' },
    author,
  };
}
