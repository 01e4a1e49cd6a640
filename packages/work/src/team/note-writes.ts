import { shortId } from '@acca/platform/ids';
import { type InputOf, OWNER, type ResultOf, refuseUnlessAllowed } from '@acca/protocol/command';
import type { noteCommand } from '@acca/protocol/commands/knowledge';
import { AccaError, usageError } from '@acca/protocol/errors';
import type { Note } from '@acca/protocol/team';
import { notes } from '@acca/store/schema/team';
import { checkedId, filledIn } from './input';
import { getNote } from './notes';
import { isRepeat, type Write } from './write';

/** `commit` is a full commit id by now. */
export function addNote(write: Write, input: InputOf<typeof noteCommand>): ResultOf<typeof noteCommand> {
  const { db, project, caller, now, publish } = write;
  const { kind, approved, source = null, commit = null } = input;
  const corrects = input.corrects === undefined ? null : checkedId(input.corrects, '--corrects');
  if (!kind) throw usageError('Say which kind of note it is: acca note lesson|decision TEXT');
  if (approved && kind !== 'decision') throw usageError('Only a decision is approved. Leave out --approved.');
  if (approved) refuseUnlessAllowed({ name: 'note decision --approved', callers: OWNER }, caller);
  const id = input.id === undefined ? `${kind}-${shortId(6)}` : checkedId(input.id, '--id');
  const text = filledIn(input.text ?? '', 'The note');
  const content = { kind, text, source, commit, corrects, approvedBy: approved ? caller.name : null };
  const added = !isRepeat(getNote(db, project, id), content, `Note ${id}`, `add a new one with --corrects ${id}`);
  if (added) {
    if (corrects !== null) refuseBadCorrection(write, corrects);
    db.insert(notes)
      .values({ project, id, ...content, author: caller.name, createdAt: now })
      .run();
    publish({ type: 'note.added', noteId: id, kind });
  }
  return { ...(getNote(db, project, id) as Note), added };
}

/** A note has one correction at most, so that its history is a line with one current end. */
function refuseBadCorrection({ db, project, caller }: Write, id: string): void {
  const note = getNote(db, project, id);
  if (!note) throw new AccaError(`There is no note ${id} to correct. See: acca note`);
  if (note.correctedBy) {
    throw new AccaError(`${id} was corrected already. Correct the correction: --corrects ${note.correctedBy}`);
  }
  if (note.approvedBy)
    refuseUnlessAllowed({ name: 'note --corrects, of an approved decision,', callers: OWNER }, caller);
}
