import type { InputOf, ResultOf } from '@acca/protocol/command';
import type { refAddCommand, refRecordCommand } from '@acca/protocol/commands/knowledge';
import { usageError } from '@acca/protocol/errors';
import { placeholdersFor, prepared } from '@acca/store/prepared';
import { refRecords, refs } from '@acca/store/schema/team';
import { eq } from 'drizzle-orm';
import { filledIn } from './input';
import { differingColumn, type NewReference, quoted, refusalAt } from './reference';
import { getReference, requireReference } from './references';
import type { Write } from './write';

const insert = prepared((db) => db.insert(refs).values(placeholdersFor(refs).values).prepare());

/** A conflict throws, which takes the whole transaction back. */
export function addReferences(write: Write, references: NewReference[]): ResultOf<typeof refAddCommand> {
  const { db, project, caller, now, publish } = write;
  const addedAt = new Map<string, number | undefined>();
  for (const { key, details, line } of references) {
    const stored = getReference(db, project, key);
    const column = stored && differingColumn(stored.details, details);
    if (column) {
      const rival = addedAt.has(stored.key) ? `on line ${addedAt.get(stored.key)}` : 'stored';
      throw refusalAt(line, `${quoted(key)} is ${rival} with another ${column}. Make them agree, or use a new id`);
    }
    if (stored) continue;
    const origin = { author: caller.name, createdAt: now };
    insert(db).run({ seq: null, project, key, details, status: 'candidate', why: null, ...origin });
    addedAt.set(key, line);
  }
  if (addedAt.size > 0) publish({ type: 'references.added', count: addedAt.size });
  return { added: addedAt.size, unchanged: references.length - addedAt.size };
}

export function recordReference(
  write: Write,
  input: InputOf<typeof refRecordCommand>,
): ResultOf<typeof refRecordCommand> {
  const { db, project, caller, now, publish } = write;
  const { status } = input;
  const why = input.why === undefined ? null : filledIn(input.why, '--why');
  if (why === null && (status === 'adopted' || status === 'rejected')) {
    throw usageError(`Say why it is ${status}, with --why TEXT.`);
  }
  const { seq, key, ...stored } = requireReference(db, project, input.key);
  if (stored.status !== status || stored.why !== why) {
    db.update(refs).set({ status, why }).where(eq(refs.seq, seq)).run();
    db.insert(refRecords).values({ project, key, status, why, author: caller.name, createdAt: now }).run();
    publish({ type: 'reference.recorded', status });
  }
  return { key, status, why };
}
