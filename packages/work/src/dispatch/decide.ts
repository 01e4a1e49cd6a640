import type { InputOf } from '@acca/protocol/command';
import type { approveCommand } from '@acca/protocol/commands/work';
import { AccaError } from '@acca/protocol/errors';
import { oneLine } from '@acca/protocol/text';
import type { Caller } from '@acca/protocol/wire';
import { type Attempt, explainOutcome } from '@acca/protocol/work';
import { attemptsOf, getAttempt } from '@acca/store/attempts';
import { resolveCard } from '@acca/store/cards';
import type { Daemon } from '@acca/supervisor/daemon';
import { authorOf, projectFor } from '../project';
import { endAttempt } from '../queue/end';
import { approve } from './enqueue';

/** A person's yes or no to a dispatch that an agent asked for. */
export function decideRequest(daemon: Daemon, input: InputOf<typeof approveCommand>, caller: Caller): Attempt {
  const { db, bus } = daemon;
  const author = authorOf(input, caller);
  const ofCard = (): Attempt | undefined =>
    attemptsOf(db, resolveCard(db, projectFor(input, caller).root, input.id)).at(-1);
  const request = getAttempt(db, input.id) ?? (caller.kind === 'remote' ? undefined : ofCard());
  if (!request) throw new AccaError(`No request for "${oneLine(input.id).slice(0, 40)}" waits for approval.`);
  if (request.id !== input.id && request.state === 'ended' && request.outcome === 'succeeded') {
    const status = input.deny ? 'rejected' : 'completed';
    throw new AccaError(
      `No dispatch of card ${request.cardId} waits for approval. To close its review: acca task set ${request.cardId} --status ${status}`,
    );
  }
  if (request.state !== 'requested') throw new AccaError(noLongerPending(request));
  if (input.deny) endAttempt(daemon, request, { outcome: 'withdrawn' }, author);
  else bus.transaction(() => approve(daemon, request, author));
  return request;
}

function noLongerPending({ cardId, approvedBy, outcome }: Attempt): string {
  const cause = approvedBy === null && outcome ? explainOutcome(outcome, cardId) : `${approvedBy} has approved it.`;
  return `That dispatch of card ${cardId} no longer waits, so nothing was done. ${cause}`;
}
