import type { InputOf } from '@acca/protocol/command';
import type { handoffCommand } from '@acca/protocol/commands/work';
import { usageError } from '@acca/protocol/errors';
import type { Caller } from '@acca/protocol/wire';
import type { Handoff } from '@acca/protocol/work';
import { insertHandoff, latestHandoff } from '@acca/store/handoffs';
import type { Daemon } from '@acca/supervisor/daemon';
import { cleaned, required } from './cards/input';
import { handoffPlace } from './handoff';
import { authorOf, withCoauthor } from './project';
import { requireLead } from './team/lead';

/** Typed as if it were a subcommand, which must not replace the plan. */
const STRAY_VERB = /^(show|list|ls|get|read|view|print|status|help|clear|rm|delete|add|set|save)$/i;

/** Constraints and the check outlast a plan. Without a new plan, so does every part that is not given. */
export function saveHandoff({ db, bus }: Daemon, input: InputOf<typeof handoffCommand>, caller: Caller): Handoff {
  if (STRAY_VERB.test(input.plan ?? '')) {
    throw usageError(`"${input.plan}" is no plan, so nothing was saved. To read the latest, run acca handoff alone.`);
  }
  const given = { ...input, keep: input.keep?.join('\n') };
  const { project, cardId } = handoffPlace(db, input, caller);
  const author = authorOf(input, caller);
  return bus.transaction(() => {
    if (cardId === '') requireLead(db, project, input.token);
    const latest = latestHandoff(db, project, cardId);
    const amended = input.plan === undefined ? latest : null;
    if (input.plan === undefined && !amended)
      throw usageError('There is no handoff to change. Use: acca handoff "PLAN"');
    const part = (name: 'next' | 'keep' | 'pending' | 'verify', from: Handoff | null) =>
      cleaned(given[name] ?? from?.[name] ?? '');
    const inherits =
      amended || (latest?.keep && input.keep === undefined) || (latest?.verify && input.verify === undefined);
    const handoff = {
      ...{ project, cardId, at: Date.now(), plan: amended?.plan ?? required(input.plan, 'plan') },
      ...{ next: part('next', amended), pending: part('pending', amended) },
      ...{ keep: part('keep', latest), verify: part('verify', latest) },
      author: latest && inherits ? withCoauthor(latest.author, author) : author,
    };
    insertHandoff(db, handoff);
    bus.publish({ actor: author, event: { type: 'handoff.saved', cardId: cardId || null } });
    return handoff;
  });
}
