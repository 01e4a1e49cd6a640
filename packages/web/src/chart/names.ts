import type { AnyStateNode, AnyTransitionDefinition } from 'xstate';

type Guard = string | { type: string } | { name: string; guards: Guard[] };

/** A condition of a transition: the named guard has to give `expected`. */
export interface Condition {
  guard: string;
  expected: boolean;
}

/** `stopped.waiting`, as the store has it. The chart itself stands for any state. */
export function stateKey(node: AnyStateNode): string {
  return node.path.join('.') || 'any';
}

/** Transitions between the same two states share one arrow. One without a target has none. */
export function arrowKey({ source, target }: AnyTransitionDefinition): string | null {
  return target?.[0] ? `${stateKey(source)}:${stateKey(target[0])}` : null;
}

export function statesUnder(node: AnyStateNode): AnyStateNode[] {
  return [node, ...Object.values<AnyStateNode>(node.states).flatMap(statesUnder)];
}

export function conditionsOf({ guard }: AnyTransitionDefinition): Condition[] {
  return guard ? flatten(guard as Guard, true) : [];
}

/** `isOurDelivery and not isAlive`, or null for a transition without a guard. */
export function guardText({ guard }: AnyTransitionDefinition): string | null {
  return guard ? spell(guard as Guard) : null;
}

export function actionNames({ actions }: AnyTransitionDefinition): string[] {
  return actions.map((action) => (typeof action === 'string' ? action : (action as { type: string }).type));
}

// XState's `and`, `or` and `not` are functions of those names that carry their operands.
function flatten(guard: Guard, expected: boolean): Condition[] {
  if (typeof guard === 'string' || !('guards' in guard)) return [{ guard: spell(guard), expected }];
  return guard.guards.flatMap((operand) => flatten(operand, guard.name.startsWith('not') ? !expected : expected));
}

function spell(guard: Guard): string {
  if (typeof guard === 'string') return guard;
  if (!('guards' in guard)) return 'type' in guard ? guard.type : 'an unnamed guard';
  const operands = guard.guards.map(spell);
  return guard.name.startsWith('not')
    ? `not ${operands[0]}`
    : operands.join(guard.name.startsWith('or') ? ' or ' : ' and ');
}
