import type { TimedEvent } from '@acca/machines/session/context';
import { sessionMachine } from '@acca/machines/session/machine';
import { type Lifecycle, snapshotOf } from '@acca/machines/session/step';
import type { AnyStateNode } from 'xstate';
import { actionNames, arrowKey, type Condition, conditionsOf, guardText, stateKey, statesUnder } from '../chart/names';
import type { TraceStep } from './trace';

const STATES = statesUnder(sessionMachine.root);

/** What it means when a condition that stands between an event and its only transitions is not met. */
const UNMET: Record<string, string> = {
  isOurDelivery: 'It is about a delivery that is not the current one.',
  wasReplaced: 'The conversation is still the same one.',
  hasMessages: 'No message is queued.',
  isResumeDeadline: 'It is not the deadline for resuming.',
  isReapDeadline: 'It is not the deadline for an idle session.',
  isLaunchDeadline: 'It is not the deadline for starting.',
  canKeepWait: 'The agent was not quit during a limit.',
  'not isAlive': 'The agent is still running.',
};

export function isKnownState(state: string): boolean {
  return STATES.some((node) => stateKey(node) === state);
}

export function transitionTaken(lifecycle: Lifecycle, event: TimedEvent): TraceStep['transition'] {
  const snapshot = snapshotOf(lifecycle);
  const [taken] = sessionMachine.getTransitionData(snapshot, event);
  return taken ? { arrow: arrowKey(taken), guard: guardText(taken), actions: actionNames(taken) } : null;
}

/** Why the chart took no transition. Null for a kind of event that is only there for the record. */
export function whyIgnored({ state, context }: Lifecycle, event: TimedEvent): string | null {
  const listeners = STATES.filter((node) => node.transitions.has(event.type));
  if (listeners.length === 0) return null;
  const isAround = (node: AnyStateNode): boolean => !node.parent || `${state}.`.startsWith(`${stateKey(node)}.`);
  const candidates = listeners.filter(isAround).flatMap((node) => node.transitions.get(event.type) ?? []);
  if (candidates.length === 0) {
    return `It counts only in ${listeners.map(stateKey).join(', ')}, and the session was in ${state}.`;
  }
  const guards = sessionMachine.implementations.guards as Record<string, (step: object) => boolean>;
  const isUnmet = ({ guard, expected }: Condition): boolean => guards[guard]?.({ context, event }) !== expected;
  const unmet = candidates.flatMap((candidate) => conditionsOf(candidate).find(isUnmet) ?? []);
  const names = new Set(unmet.map(({ guard, expected }) => (expected ? guard : `not ${guard}`)));
  return [...names].map((name) => UNMET[name] ?? `The condition "${name}" is not met.`).join(' ');
}
