import { isDeepStrictEqual } from 'node:util';
import { sha256 } from '@acca/platform/digest';
import { shortId } from '@acca/platform/ids';
import type { InputOf } from '@acca/protocol/command';
import type { ruleAddCommand, ruleRemoveCommand } from '@acca/protocol/commands/knowledge';
import { AccaError, usageError } from '@acca/protocol/errors';
import { AUDIENCES } from '@acca/protocol/team';
import { rules } from '@acca/store/schema/team';
import { and, eq, isNull } from 'drizzle-orm';
import { checkedId, filledIn } from './input';
import { audienceNamed, CLOSING_RULE, GLOBAL } from './rules';
import type { Write } from './write';

type Row = typeof rules.$inferSelect;

/** `attach` holds the attachment itself by now: the client has read the file. */
export function addRule(write: Write, input: InputOf<typeof ruleAddCommand>): { id: string; added: boolean } {
  if (input.replace && input.id === undefined) throw usageError('--replace needs the --id of the rule to replace.');
  const scope = input.global ? GLOBAL : write.project;
  const inForce = rowsInForce(write, scope);
  const id = input.id === undefined ? `rule-${shortId(4)}` : checkedId(input.id, '--id');
  const earlier = inForce.find((row) => row.id === id);
  const replaced = earlier ?? (id === CLOSING_RULE.id ? CLOSING_RULE : undefined);
  const wanted = input.for?.flatMap((names) => names.split(',')).map(audienceNamed);
  const attachment =
    input.attach === undefined ? (earlier?.attachment ?? null) : filledIn(input.attach, 'The attachment');
  const content = {
    text: filledIn(input.text, 'The rule'),
    audiences: AUDIENCES.filter((name) => (wanted ?? replaced?.audiences ?? AUDIENCES).includes(name)),
    attachmentHash: attachment && sha256(attachment),
  };
  const same = inForce.find(({ id: other, text, audiences, attachmentHash }) => {
    return (input.id === undefined || other === id) && isDeepStrictEqual({ text, audiences, attachmentHash }, content);
  });
  if (same) return { id: same.id, added: false };
  if (replaced && !input.replace) throw new AccaError(`There is a rule ${id} already. To change it, add --replace.`);
  if (!replaced && input.replace) {
    throw new AccaError(`There is no ${scopeName(scope)} rule ${id} to replace. See: acca rule`);
  }
  if (earlier) retire(write, earlier);
  const position = earlier?.position ?? inForce.reduce((last, row) => Math.max(last, row.position), 0) + 1;
  const origin = { author: write.caller.name, createdAt: write.now };
  write.db
    .insert(rules)
    .values({ project: scope, id, position, ...content, attachment, ...origin })
    .run();
  write.publish({ type: 'rule.changed', ruleId: id, removed: false });
  return { id, added: true };
}

export function removeRule(write: Write, input: InputOf<typeof ruleRemoveCommand>): { id: string } {
  const id = checkedId(input.id, 'An id');
  const scope = input.global ? GLOBAL : write.project;
  const row = rowsInForce(write, scope).find((rule) => rule.id === id);
  if (!row && id === CLOSING_RULE.id) {
    throw new AccaError('The default rule can only be reworded: acca rule add TEXT --id closing --replace');
  }
  if (!row) {
    const otherScope = input.global ? "The project's own needs no --global" : 'A global one needs --global';
    throw new AccaError(`There is no ${scopeName(scope)} rule ${id}. ${otherScope}. See: acca rule`);
  }
  retire(write, row);
  write.publish({ type: 'rule.changed', ruleId: id, removed: true });
  return { id };
}

function rowsInForce({ db }: Write, scope: string): Row[] {
  const isInForce = and(eq(rules.project, scope), isNull(rules.retiredAt));
  return db.select().from(rules).where(isInForce).all();
}

function retire({ db, now }: Write, { seq }: Row): void {
  db.update(rules).set({ retiredAt: now }).where(eq(rules.seq, seq)).run();
}

function scopeName(scope: string): string {
  return scope === GLOBAL ? 'global' : 'project';
}
