import { connect } from '@acca/platform/ipc';
import {
  attachCommand,
  cancelCommand,
  keepWaitCommand,
  peekCommand,
  resumeNowCommand,
  sendCommand,
  stopCommand,
} from '@acca/protocol/commands/sessions';
import { AccaError, usageError } from '@acca/protocol/errors';
import type { SessionEvent } from '@acca/protocol/events/session';
import { handleOf, hasEnded, isActive, isStopped, labelOf, type Session, statusOf } from '@acca/protocol/session';
import { printable } from '@acca/protocol/text';
import { SECOND } from '@acca/protocol/time';
import { type LocalSession, localSession } from '@acca/protocol/views';
import { type Caller, type FromHost, PROTOCOL_VERSION, type ToHost } from '@acca/protocol/wire';
import { getSession, resolveSession, type SessionChoice } from '@acca/store/sessions';
import { filter, firstValueFrom, of, ReplaySubject, timeout } from 'rxjs';
import { queueMessage } from '../actors/outbox';
import type { Commit } from '../bus';
import type { Actor, Daemon } from '../daemon';

const STOPPED: SessionChoice = {
  fits: (session) => isStopped(session) || session.state === 'failed' || session.context.messages.length > 0,
  none: 'No session is waiting. See them all with: acca status',
};

/** How long `send` and `stop` stay to see the result. Either goes on after that. */
const RESULT_PATIENCE = 10 * SECOND;

const OUTCOMES = new Map<string | undefined, 'delivered' | 'dropped'>([
  ['message.delivered', 'delivered'],
  ['message.dropped', 'dropped'],
]);

export const sessionCommands: Actor = (daemon) => {
  const { commands, db, bus, hosts } = daemon;
  const view = (id: string): LocalSession => localSession(getSession(db, id) as Session, Date.now());

  /** Sends the event, and stores nothing if the chart has no use for it. */
  const ask = (session: Session, event: SessionEvent, caller: Caller, refusal: string): LocalSession => {
    bus.transaction(() => {
      if (!bus.publish({ actor: caller.name, sessionId: session.id, event }).taken) throw new AccaError(refusal);
    });
    return view(session.id);
  };

  commands.handle(resumeNowCommand, (input, { caller }) => {
    const session = atStop(resolveSession(db, input.session, STOPPED), input.stop);
    const underWay = `${labelOf(session)} is already being continued. ${view(session.id).next}`;
    return ask(
      session,
      { type: 'resume.requested' },
      caller,
      isStopped(session) ? underWay : nothingPending(session, 'resume'),
    );
  });

  commands.handle(cancelCommand, (input, { caller }) => {
    const session = atStop(resolveSession(db, input.session, STOPPED), input.stop);
    return ask(session, { type: 'wait.cancelled' }, caller, nothingPending(session, 'cancel'));
  });

  commands.handle(keepWaitCommand, (input, { caller }) => {
    const session = resolveSession(db, input.session);
    return ask(session, { type: 'wait.kept' }, caller, nothingPending(session, 'keep'));
  });

  commands.handle(stopCommand, async (input, { caller }) => {
    const session = resolveSession(db, input.session);
    if (session.state === 'exited' && hasEnded(session)) return view(session.id);
    const request = (): unknown =>
      bus.publish({ actor: caller.name, sessionId: session.id, event: { type: 'end.requested' } });
    await resultOf(daemon, session.id, request, (commit) => commit.session?.context.procState === 'exited');
    return view(session.id);
  });

  commands.handle(attachCommand, async (input, { caller }) => {
    const session = resolveSession(db, input.session);
    if (session.id === caller.sessionId)
      throw new AccaError('A session cannot attach to itself. Run this from another terminal.');
    if (hasEnded(session) && session.context.headless) {
      throw new AccaError(
        `${labelOf(session)} ran without a terminal and has ended. To go on with it: acca send ${handleOf(session)} TEXT`,
      );
    }
    if (hasEnded(session))
      bus.publish({ actor: caller.name, sessionId: session.id, event: { type: 'session.reopened' } });
    return { hostId: await hosts.hostOf(session.id), session: view(session.id) };
  });

  commands.handle(sendCommand, async ({ session: wanted, text = '' }, { caller }) => {
    const session = resolveSession(db, wanted);
    if (session.state === 'failed') {
      throw new AccaError(
        `${labelOf(session)} has FAILED and takes no text. Look at it first: acca attach ${handleOf(session)}`,
      );
    }
    if (!session.context.headless && printable(text).trimStart().startsWith('!')) {
      throw usageError('The agent would run a text that starts with ! as a shell command. Ask for it in words.');
    }
    let messageId = '';
    const queue = (): void => {
      messageId = queueMessage(bus, session.id, text, caller.name);
    };
    const last = await resultOf(daemon, session.id, queue, ({ event, session: after }) => {
      if (event.type === 'message.delivered' || event.type === 'message.dropped') return event.messageId === messageId;
      if (event.type === 'delivery.held') return event.reason !== 'starting';
      // It stays queued behind a stop or behind another message.
      return (
        event.type === 'message.queued' &&
        after !== null &&
        after.context.messages.length > 0 &&
        (!isActive(after) || after.context.messages.length > 1)
      );
    });
    const outcome = OUTCOMES.get(last?.event.type) ?? 'queued';
    return { messageId, outcome, session: view(session.id) } as const;
  });

  commands.handle(peekCommand, async (input, { caller }) => {
    const session = resolveSession(db, input.session);
    const label = labelOf(session);
    if (caller.kind === 'remote' && !session.shareOutput) {
      throw new AccaError(`${label} does not share its output. On its machine, run: acca share ${handleOf(session)}`);
    }
    if (hasEnded(session))
      throw new AccaError(`${label} has ended and has no screen. To revive it: acca attach ${handleOf(session)}`);
    const channel = await connect<FromHost, ToHost>(await hosts.hostOf(session.id));
    channel.send({ type: 'peek', version: PROTOCOL_VERSION });
    const reply = await channel.nextMessage();
    channel.end();
    return { session: view(session.id), lines: reply?.type === 'screen' ? reply.lines : [] };
  });
};

/** Acts, and returns the first of the session's commits from then on that settles the matter. */
async function resultOf(
  { bus }: Daemon,
  sessionId: string,
  act: () => unknown,
  settles: (commit: Commit) => boolean,
): Promise<Commit | null> {
  const seen = new ReplaySubject<Commit>();
  const recording = bus.commits$.pipe(filter((commit) => commit.sessionId === sessionId)).subscribe(seen);
  try {
    act();
    return await firstValueFrom(seen.pipe(filter(settles), timeout({ first: RESULT_PATIENCE, with: () => of(null) })));
  } finally {
    recording.unsubscribe();
  }
}

/** A button on a notice names its stop, so that an old one cannot act on a later wait. */
function atStop(session: Session, stopId: string | undefined): Session {
  if (stopId === undefined || session.context.stop?.id === stopId) return session;
  throw new AccaError(
    `That was for an earlier stop of ${labelOf(session)}, so nothing was done. It is now ${statusOf(session)}.`,
  );
}

function nothingPending(session: Session, verb: string): string {
  return `${labelOf(session)} is ${statusOf(session)}, with no wait to ${verb}. See what happened: acca log ${handleOf(session)}`;
}
