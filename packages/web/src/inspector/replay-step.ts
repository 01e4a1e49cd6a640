import type { TimedEvent } from '@acca/machines/session/context';
import { firstLifecycle, type Lifecycle, step } from '@acca/machines/session/step';
import type { LoggedEvent } from '@acca/protocol/events';
import { anonymousActor, anonymousEvent } from '../anonymous';
import { changesBetween } from './context';
import { isKnownState, transitionTaken, whyIgnored } from './explain';
import type { TraceStep } from './trace';

/** Runs a stored event through the chart as the daemon did, and compares the outcome with the record. */
export function replayStep(
  from: Lifecycle | null,
  logged: LoggedEvent,
): { lifecycle: Lifecycle | null; traced: TraceStep } {
  const { stateBefore: before, stateAfter: after } = logged;
  const actor = anonymousActor(logged.actor);
  const { seq, at, type, text } = anonymousEvent(logged);
  const recorded = { seq, at, type, text, actor, before, after, transition: null, changes: [], ignored: null };
  const event = { ...logged.event, at: logged.at } as TimedEvent;
  if (event.type === 'session.created') {
    return alignedWith(firstLifecycle(event), recorded);
  }
  if (!from)
    return { lifecycle: null, traced: { ...recorded, mismatch: 'The record lacks the start of this session.' } };
  const to = step(from, event);
  if (!to) return alignedWith(from, { ...recorded, ignored: whyIgnored(from, event) });
  const changes = changesBetween(from.context, to.context);
  return alignedWith(to, { ...recorded, transition: transitionTaken(from, event), changes });
}

// The replay goes on from the recorded state, so that one difference is not flagged again at every later step.
function alignedWith(
  replayed: Lifecycle,
  traced: Omit<TraceStep, 'mismatch'>,
): { lifecycle: Lifecycle; traced: TraceStep } {
  const { after } = traced;
  if (after === replayed.state) return { lifecycle: replayed, traced: { ...traced, mismatch: null } };
  return {
    lifecycle: after && isKnownState(after) ? { ...replayed, state: after } : replayed,
    traced: { ...traced, mismatch: `The chart leads to ${replayed.state}, but the record has ${after}.` },
  };
}
