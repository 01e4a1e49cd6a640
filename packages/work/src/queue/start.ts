import { restoreLaunch } from '@acca/agents/launch-record';
import { loadAdapter } from '@acca/agents/registry';
import { makePrivateFolder } from '@acca/platform/paths';
import { workerOutputPath } from '@acca/platform/worker-output';
import { messageOf } from '@acca/protocol/errors';
import type { Launch } from '@acca/protocol/wire';
import type { Attempt } from '@acca/protocol/work';
import { cardOf, currentAttempt, getAttempt, updateAttempt } from '@acca/store/attempts';
import { getSession } from '@acca/store/sessions';
import { queueMessage } from '@acca/supervisor/actors/outbox';
import { createSession } from '@acca/supervisor/commands/create-session';
import type { Daemon } from '@acca/supervisor/daemon';
import { dependenciesOf } from '../cards/dependencies';
import { moveCard } from '../cards/move';
import { workerName } from '../cards/worker-name';
import { voidIfChanged } from './approval';
import { type Ending, endAttempt } from './end';
import { prepareWorktree } from './worktree';

interface Prepared {
  launch: Launch;
  baseCommit: string | null;
}

/** Takes an attempt that holds a slot to a running session, or to its end. `lent` is lost when the daemon restarts. */
export async function startAttempt(daemon: Daemon, id: string, lent: Launch | undefined): Promise<void> {
  const stillStarting = (): Attempt | null => {
    const attempt = getAttempt(daemon.db, id);
    return attempt?.state === 'starting' && !voidIfChanged(daemon, attempt) ? attempt : null;
  };
  const before = stillStarting();
  const prepared = before && (await prepare(daemon, before, lent));
  const attempt = stillStarting();
  if (!attempt || !prepared) return;
  if ('outcome' in prepared) endAttempt(daemon, attempt, prepared);
  else beginSession(daemon, attempt, prepared);
}

async function prepare({ db }: Daemon, attempt: Attempt, lent: Launch | undefined): Promise<Prepared | Ending> {
  const card = cardOf(db, attempt);
  const offered = { ACCA_AS: workerName(card) };
  const launch = lent ?? restoreLaunch(await loadAdapter(attempt.tool), attempt.launch, attempt.sessionId, offered);
  if (typeof launch === 'string') {
    const { withheldFlags, credentials } = attempt.launch;
    return {
      outcome: 'login_lost',
      detail: `Not stored: ${[...withheldFlags, ...(credentials?.names ?? [])].join(', ')}.`,
    };
  }
  const unmerged = dependenciesOf(db, card).filter(({ status }) => status !== 'merged');
  const earlier = unmerged.flatMap((dependency) => currentAttempt(db, dependency) ?? []);
  return prepareWorktree(attempt, currentAttempt(db, card), earlier).then(
    (baseCommit) => ({ launch, baseCommit }),
    (error: unknown) => ({ outcome: 'no_worktree', detail: messageOf(error) }),
  );
}

function beginSession(daemon: Daemon, attempt: Attempt, { launch, baseCommit }: Prepared): void {
  const { db, bus, hosts } = daemon;
  const { sessionId, tool, profile, cardId, requestedBy } = attempt;
  const wanted = { tool, profile, cwd: attempt.folder, launch: attempt.launch };
  const unattended = { name: null, ask: false, headless: true, shareOutput: false };
  const continued = attempt.continues === null ? null : getSession(db, attempt.continues);
  makePrivateFolder(workerOutputPath(sessionId));
  hosts.lendLaunch(sessionId, launch);
  bus.transaction(() => {
    createSession(daemon, sessionId, { ...wanted, ...unattended }, { kind: 'owner', name: requestedBy }, continued);
    queueMessage(bus, sessionId, attempt.prompt ?? '', attempt.approvedBy ?? requestedBy);
    updateAttempt(db, attempt, { state: 'running', startedAt: Date.now(), baseCommit, prompt: null });
    moveCard(daemon, cardOf(db, attempt), { type: 'start' }, 'queue');
    bus.publish({ actor: 'queue', sessionId, event: { type: 'attempt.started', cardId, attemptId: attempt.id } });
  });
}
