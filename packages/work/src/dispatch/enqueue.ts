import { isAbsolute } from 'node:path';
import { recordLaunch } from '@acca/agents/launch-record';
import { programName } from '@acca/platform/executables';
import { expandHome } from '@acca/platform/home-path';
import { shortId } from '@acca/platform/ids';
import { readSection } from '@acca/platform/settings/read';
import { workSection } from '@acca/platform/settings/work';
import { AccaError } from '@acca/protocol/errors';
import type { Caller } from '@acca/protocol/wire';
import type { Attempt, Card } from '@acca/protocol/work';
import { attemptsOf, cardOf, insertAttempt, liveAttempt, updateAttempt } from '@acca/store/attempts';
import { resolveCard } from '@acca/store/cards';
import type { Daemon } from '@acca/supervisor/daemon';
import { moveCard } from '../cards/move';
import { authorOf, isFolder, projectOf } from '../project';
import { endAttempt } from '../queue/end';
import type { DispatchInput, Plan } from './plan';

/** Records a plan as the card's one live attempt. Call it inside the dispatch's transaction. */
export function enqueue(daemon: Daemon, plan: Plan, input: DispatchInput, caller: Caller): Attempt {
  const { db, bus } = daemon;
  const author = authorOf(input, caller);
  // Planning took a moment, in which another dispatch may have come first.
  const card = resolveCard(db, plan.card.project, plan.card.id);
  const isApproved = caller.kind === 'owner' || (agentsMayDispatch(card.project) && isOrdinary(plan));
  const live = liveAttempt(db, card);
  if (live?.state === 'requested' && isApproved) endAttempt(daemon, live, { outcome: 'withdrawn' }, author);
  else if (live) throw new AccaError(alreadyLive(live));
  const attempt = requestFor(plan, input, author, attemptsOf(db, card).length + 1);
  insertAttempt(db, attempt);
  if (isApproved) return approve(daemon, attempt, author);
  bus.publish({ actor: author, event: { type: 'attempt.requested', cardId: card.id, attemptId: attempt.id } });
  return attempt;
}

export function approve(daemon: Daemon, attempt: Attempt, approvedBy: string): Attempt {
  const card = cardOf(daemon.db, attempt);
  if (!moveCard(daemon, card, { type: 'dispatch' }, approvedBy)) throw new AccaError(notDispatchable(card));
  const queued = updateAttempt(daemon.db, attempt, { state: 'queued', approvedBy });
  daemon.bus.publish({ actor: approvedBy, event: { type: 'attempt.queued', cardId: card.id, attemptId: attempt.id } });
  return queued;
}

function requestFor(plan: Plan, input: DispatchInput, requestedBy: string, number: number): Attempt {
  const { card, profile, launch, prompt, fingerprint, continues, origin, folder, branch, choice } = plan;
  const defaults = readSection(workSection);
  const sessionId = shortId(6);
  return {
    ...{ id: shortId(8), project: card.project, cardId: card.id, number, state: 'requested', requestedBy },
    ...{ prompt, fingerprint, continues, origin, folder, branch, choice, sessionId },
    worker: profile.name,
    tool: profile.adapter.id,
    profile: profile.adapter.profileOf(launch.env),
    launch: recordLaunch(profile.adapter, launch, sessionId),
    timeout: input.timeout ?? profile.timeout ?? defaults.timeout,
    idleTimeout: input.idleTimeout ?? profile.idle_timeout ?? defaults.idle_timeout,
    ...{ approvedBy: null, baseCommit: null, workedMs: 0, workingSince: null, hold: null },
    ...{ outcome: null, sessionReason: null, detail: null, changed: [], outsideScope: [] },
    ...{ createdAt: Date.now(), startedAt: null, endedAt: null },
  };
}

function agentsMayDispatch(project: string): boolean {
  const folders = readSection(workSection).agents_may_dispatch.map(expandHome);
  return folders.some((folder) => isAbsolute(folder) && isFolder(folder) && projectOf(folder).root === project);
}

/** The owner's leave covers the project's own folders and the known workers, not a program that an agent names. */
function isOrdinary({ card, choice: { agent = '' } }: Plan): boolean {
  return programName(agent) === agent && (card.worktree === null || projectOf(card.worktree).root === card.project);
}

function alreadyLive({ cardId, id, state, sessionId }: Attempt): string {
  if (state === 'requested')
    return `A dispatch of card ${cardId} already waits for its owner to run: acca approve ${id}`;
  const remedy =
    state === 'running' ? `stop it: acca stop ${sessionId}` : `withdraw it: acca task set ${cardId} --status queued`;
  return `Card ${cardId} is already dispatched. Wait for it with acca wait ${cardId}, or ${remedy}`;
}

function notDispatchable({ id, status }: Card): string {
  return `Card ${id} is ${status} by now, so it was not dispatched. See it with: acca task show ${id}`;
}
