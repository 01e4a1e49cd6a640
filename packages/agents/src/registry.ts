import { programName } from '@acca/platform/executables';
import { usageError } from '@acca/protocol/errors';
import { oneLine } from '@acca/protocol/text';
import type { Adapter } from './adapter';

// Loaded one at a time, since a session needs only its own.
const BUILT_IN = new Map<string, () => Promise<Adapter>>([
  ['claude', async () => (await import('./claude/adapter')).claude],
  ['simulated', async () => (await import('./simulated/adapter')).simulated],
]);

export function agentNames(): string[] {
  return [...BUILT_IN.keys()].filter((name) => name !== 'simulated');
}

/** The adapter for an agent's name, or for the path to its program. */
export async function loadAdapter(nameOrPath: string): Promise<Adapter> {
  const load = BUILT_IN.get(programName(nameOrPath).toLowerCase());
  if (!load) throw usageError(`Unknown agent "${oneLine(nameOrPath)}". Use one of: ${agentNames().join(', ')}.`);
  return load();
}
