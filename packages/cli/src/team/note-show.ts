import type { InputOf } from '@acca/protocol/command';
import type { noteCommand } from '@acca/protocol/commands/knowledge';
import { type Note, shortCommit } from '@acca/protocol/team';
import { openReader } from '@acca/store/database';
import { latestNotes } from '@acca/work/team/notes';
import { heading, indented, printListing, when } from './listing';
import { rootOf } from './place';

export function listNotes(input: InputOf<typeof noteCommand>): void {
  const [db, project] = [openReader(), rootOf(input)];
  printListing(input, {
    name: 'notes',
    read: (limit) => (db ? latestNotes(db, project, input.kind, limit) : []),
    lines: noteLines,
    empty: `No ${input.kind ?? 'note'}s yet. Add one with: acca note ${input.kind ?? 'lesson|decision'} TEXT`,
    keeps: 'last',
  });
}

function noteLines({ id, kind, text, source, commit, corrects, correctedBy, approvedBy, author, at }: Note): string[] {
  const facts = [
    `${kind} by ${author}`,
    when(at),
    kind === 'decision' && (approvedBy ? `approved by ${approvedBy}` : 'not approved'),
    commit && `on ${shortCommit(commit)}`,
    corrects && `corrects ${corrects}`,
    correctedBy && `corrected by ${correctedBy}`,
  ];
  return [...heading(id, facts), ...indented(text), ...(source ? indented(`Source: ${source}`) : [])];
}
