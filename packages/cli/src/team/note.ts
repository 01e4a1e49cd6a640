import { callDaemon } from '@acca/platform/daemon-client';
import { noteCommand } from '@acca/protocol/commands/knowledge';
import { usageError } from '@acca/protocol/errors';
import { report } from '../output';
import type { Handler } from '../route';
import { textOrStdin } from '../work/text-input';

export const note: Handler<typeof noteCommand> = async (input) => {
  if (input.text === undefined) {
    if (input.source ?? input.approved ?? input.commit ?? input.corrects ?? input.id) {
      throw usageError('The note has no text. Use: acca note lesson|decision TEXT');
    }
    return (await import('./note-show')).listNotes(input);
  }
  const saved = await callDaemon(noteCommand, { ...input, text: await textOrStdin(input.text) });
  const approval = saved.approvedBy === null ? '' : `, approved by ${saved.approvedBy}`;
  report(input.json, saved, `${saved.added ? 'Noted' : 'Already noted'} as ${saved.id}${approval}.`);
};
