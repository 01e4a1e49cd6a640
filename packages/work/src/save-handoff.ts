import type { InputOf } from '@acca/protocol/command';
import type { handoffCommand } from '@acca/protocol/commands/work';
import { usageError } from '@acca/protocol/errors';
import type { Caller } from '@acca/protocol/wire';
import type { Handoff } from '@acca/protocol/work';
import { insertHandoff, latestHandoff } from '@acca/store/handoffs';
import type { Daemon } from '@acca/supervisor/daemon';
import { cleaned, required } from './cards/input';
import { handoffPlace } from './handoff';
import { authorOf } from './project';
import { requireLead } from './team/lead';

/** A new plan starts afresh. Without one, the given parts replace those of the latest handoff. */
export function saveHandoff({ db, bus }: Daemon, input: InputOf<typeof handoffCommand>, caller: Caller): Handoff {
  const { project, cardId } = handoffPlace(db, input, caller);
  const author = authorOf(input, caller);
  return bus.transaction(() => {
    if (cardId === '') requireLead(db, project, input.token);
    const amended = input.plan === undefined ? latestHandoff(db, project, cardId) : null;
    if (input.plan === undefined && !amended)
      throw usageError('There is no handoff to change. Use: acca handoff "PLAN"');
    const part = (name: 'next' | 'keep' | 'pending' | 'verify') => cleaned(input[name] ?? amended?.[name] ?? '');
    const handoff = {
      ...{ project, cardId, author, at: Date.now(), plan: amended?.plan ?? required(input.plan, 'plan') },
      ...{ next: part('next'), keep: part('keep'), pending: part('pending'), verify: part('verify') },
    };
    insertHandoff(db, handoff);
    bus.publish({ actor: author, event: { type: 'handoff.saved', cardId: cardId || null } });
    return handoff;
  });
}
