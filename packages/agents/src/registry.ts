import { programName } from '@acca/platform/executables';
import { type AgentSettings, agentSection } from '@acca/platform/settings/agents';
import { readNamedSections } from '@acca/platform/settings/read';
import { usageError } from '@acca/protocol/errors';
import { oneLine } from '@acca/protocol/text';
import type { Adapter, Launcher } from './adapter';
import { ALIASES, BUILT_IN, type BuiltIn, UNLISTED } from './built-in';

type Table = { name: string; settings: AgentSettings };
type Entry = { builtIn: BuiltIn; table?: Table } | { builtIn?: undefined; table: Table };

/** The built-in agents, then those that config.toml describes. */
export function agentNames(): string[] {
  const described = tables().filter(({ name }) => !BUILT_IN.has(canonical(name)));
  return [...[...BUILT_IN.keys()].filter((name) => !UNLISTED.includes(name)), ...described.map(({ name }) => name)];
}

/** How to start the agent of that name, or whose program has that path. A fault in its settings is refused here. */
export async function loadLauncher(nameOrPath: string): Promise<Launcher> {
  const { builtIn, table } = find(nameOrPath);
  if (builtIn && !table) return builtIn.launcher();
  const { name, settings } = table as Table;
  const { checkSettings, describe } = await import('./described/description');
  checkSettings(name, settings, { isBuiltIn: builtIn !== undefined });
  return builtIn
    ? builtIn.launcher()
    : (await import('./described/launcher')).describedLauncher(describe(name, settings));
}

export async function loadAdapter(nameOrPath: string): Promise<Adapter> {
  const { builtIn, table } = find(nameOrPath);
  if (builtIn && !table) return builtIn.adapter();
  const { name, settings } = table as Table;
  const { describedAdapter, withPatterns } = await import('./described/adapter');
  return builtIn ? withPatterns(await builtIn.adapter(), name, settings) : describedAdapter(name, settings);
}

function find(nameOrPath: string): Entry {
  const wanted = canonical(nameOrPath);
  const all = tables();
  const builtIn = BUILT_IN.get(wanted);
  const named = all.find(({ name }) => canonical(name) === wanted);
  if (builtIn) return { builtIn, table: named };
  const table = named ?? all.find(({ settings }) => settings.command && canonical(settings.command) === wanted);
  if (table) return { table };
  throw usageError(
    `Unknown agent "${oneLine(nameOrPath)}". Use one of: ${agentNames().map(oneLine).join(', ')}. Any other can be described in config.toml.`,
  );
}

function tables(): Table[] {
  return [...readNamedSections(agentSection)].map(([name, settings]) => ({ name, settings }));
}

function canonical(nameOrPath: string): string {
  const name = programName(nameOrPath).toLowerCase();
  return ALIASES.get(name) ?? name;
}
