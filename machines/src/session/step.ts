import type { SessionContext, SessionState } from '@acca/protocol/session';
import { type SnapshotFrom, type StateValue, transition } from 'xstate';
import { type EventOf, initialContext, type TimedEvent } from './context';
import { sessionMachine } from './machine';

/** The stored form of a session's place in its chart. */
export interface Lifecycle {
  state: SessionState;
  context: SessionContext;
}

export function firstLifecycle(created: EventOf<'session.created'>): Lifecycle {
  return { state: 'active.running', context: initialContext(created) };
}

/** Where the event leads, or null if the chart has no use for it here. */
export function step(lifecycle: Lifecycle, event: TimedEvent): Lifecycle | null {
  const snapshot = snapshotOf(lifecycle);
  if (!snapshot.can(event)) return null;
  const [next] = transition(sessionMachine, snapshot, event);
  return { state: stateName(next.value), context: next.context };
}

export function snapshotOf({ state, context }: Lifecycle): SnapshotFrom<typeof sessionMachine> {
  const [parent = '', child] = state.split('.');
  return sessionMachine.resolveState({ value: child ? { [parent]: child } : parent, context });
}

export function stateName(value: StateValue): SessionState {
  return (typeof value === 'string' ? value : Object.entries(value).flat().join('.')) as SessionState;
}
