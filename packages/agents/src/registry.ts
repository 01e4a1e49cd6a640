import { programName } from '@acca/platform/executables';
import { usageError } from '@acca/protocol/errors';
import { oneLine } from '@acca/protocol/text';
import type { Adapter, Launcher } from './adapter';

interface BuiltIn {
  launcher(): Promise<Launcher>;
  adapter(): Promise<Adapter>;
}

const simulated = async (): Promise<Adapter> => (await import('./simulated/adapter')).simulated;

// Loaded one at a time, since a session needs only its own.
const BUILT_IN: Record<string, BuiltIn> = {
  claude: {
    launcher: async () => (await import('./claude/launcher')).claudeLauncher,
    adapter: async () => (await import('./claude/adapter')).claude,
  },
  codex: {
    launcher: async () => (await import('./codex/launcher')).codexLauncher,
    adapter: async () => (await import('./codex/adapter')).codex,
  },
  simulated: { launcher: simulated, adapter: simulated },
};

export function agentNames(): string[] {
  return Object.keys(BUILT_IN).filter((name) => name !== 'simulated');
}

/** How to start the agent of that name, or whose program has that path. */
export async function loadLauncher(nameOrPath: string): Promise<Launcher> {
  return find(nameOrPath).launcher();
}

export async function loadAdapter(nameOrPath: string): Promise<Adapter> {
  return find(nameOrPath).adapter();
}

function find(nameOrPath: string): BuiltIn {
  const name = programName(nameOrPath).toLowerCase();
  const found = Object.hasOwn(BUILT_IN, name) && BUILT_IN[name];
  if (!found) throw usageError(`Unknown agent "${oneLine(nameOrPath)}". Use one of: ${agentNames().join(', ')}.`);
  return found;
}
