import { isStopped, STATUS_OF_STATE } from '@acca/protocol/session';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import type { AnyStateNode, SnapshotFrom } from 'xstate';
import { getShortestPaths } from 'xstate/graph';
import { sampleEvents } from '../../../test/support/session-events';
import type { TimedEvent } from './context';
import { deadlineOf } from './deadlines';
import { sessionMachine } from './machine';
import { firstLifecycle, type Lifecycle, stateName, step } from './step';

type Snapshot = SnapshotFrom<typeof sessionMachine>;

/** Two snapshots count as one where no guard can tell them apart. */
function asGuardsSeeIt({ value, context }: Snapshot): string {
  const { procState, delivery, messages, stop, refusals, failedAttempts, reason } = context;
  const retries = stop?.cause === 'transient' ? Math.min(refusals, 5) : 0;
  const telling = reason === 'quit' || reason === 'credentials_needed' ? reason : null;
  const attempts = retries > 0 ? 0 : Math.min(failedAttempts, 5);
  return JSON.stringify([
    value,
    procState,
    delivery?.sent,
    delivery?.messageId === null,
    messages.length > 0,
    stop?.cause,
    retries,
    attempts,
    telling,
  ]);
}

function nodesUnder(node: AnyStateNode): AnyStateNode[] {
  return [node, ...Object.values(node.states).flatMap(nodesUnder)];
}

it('reaches every state and takes every transition', () => {
  const reached = [false, true].flatMap((flag) => {
    const options = {
      input: { ask: flag, headless: flag, at: 0 },
      events: ({ context }: Snapshot) => sampleEvents(context),
      serializeState: asGuardsSeeIt,
    };
    return getShortestPaths(sessionMachine, options).map(({ state }) => state);
  });
  expect(new Set(reached.map(({ value }) => stateName(value)))).toEqual(new Set(Object.keys(STATUS_OF_STATE)));

  const taken = new Set(
    reached.flatMap((snapshot) =>
      sampleEvents(snapshot.context).flatMap((event) => sessionMachine.getTransitionData(snapshot, event)),
    ),
  );
  const declared = nodesUnder(sessionMachine.root).flatMap((node) => [...node.transitions.values()].flat());
  const missed = declared.filter((transition) => !taken.has(transition));
  expect(missed.map(({ source, eventType, guard }) => [source.id, eventType, String(guard)])).toEqual([]);
});

function brokenRule(before: Lifecycle, event: TimedEvent, after: Lifecycle): string | null {
  const { delivery, stop } = after.context;
  const isNewDelivery = delivery !== null && delivery.id !== before.context.delivery?.id;
  const standsDown = [
    'turn.accepted',
    'turn.interrupted',
    'builtin.cancelled',
    'wait.cancelled',
    'end.requested',
  ].includes(event.type);
  const rules = {
    'the continue text is sent only after a stop': delivery?.messageId !== null || (stop !== null && isStopped(after)),
    'a delivery id is never used again': !isNewDelivery || delivery.id === `d${before.context.deliveryCount + 1}`,
    'nothing more is sent while a resume awaits its answer': !(
      isNewDelivery &&
      event.type !== 'delivery.taken' &&
      before.state === 'stopped.confirming' &&
      isStopped(after)
    ),
    'another continuation or a cancel ends the wait': !(standsDown && isStopped(after)),
    'RESUMED takes an accepted turn':
      after.state !== 'active.resumed' || before.state === after.state || event.type === 'turn.accepted',
    'a wait has a deadline': after.state !== 'stopped.waiting' || deadlineOf(after, 0)?.kind === 'resume',
    'a wait outlives its process': !(
      event.type === 'process.exited' &&
      event.cause === 'lost' &&
      isStopped(before) &&
      after.state === 'exited'
    ),
    '--ask sends nothing unasked': !(
      after.context.ask &&
      isNewDelivery &&
      event.type === 'probe.finished' &&
      before.context.failedAttempts === 0
    ),
    'nothing is sent once it has ended or failed': !(
      delivery &&
      (after.state === 'exited' || after.state === 'failed')
    ),
    'a blocked session says why': !(STATUS_OF_STATE[after.state] === 'BLOCKED' && after.context.reason === null),
  };
  return Object.entries(rules).find(([, holds]) => !holds)?.[0] ?? null;
}

it('holds the rules under any order of events', () => {
  const choices = fc.array(fc.nat(1000), { maxLength: 150, size: 'max' });
  const property = fc.property(fc.boolean(), fc.boolean(), choices, (ask, headless, picks) => {
    let before = firstLifecycle({ type: 'session.created', tool: 'any', ask, headless, at: 0 });
    for (const pick of picks) {
      const events = sampleEvents(before.context);
      const event = events[pick % events.length] as TimedEvent;
      const after = step(before, event) ?? before;
      expect(
        after === before ? null : brokenRule(before, event, after),
        `${before.state} on ${JSON.stringify(event)}`,
      ).toBeNull();
      before = after;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
});
