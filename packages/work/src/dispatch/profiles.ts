import type { Adapter } from '@acca/agents/adapter';
import { agentNames, loadAdapter } from '@acca/agents/registry';
import { dialectOf } from '@acca/agents/workers/dialects';
import { template } from '@acca/agents/workers/template';
import type { Environment } from '@acca/platform/environment';
import { findExecutable, programName } from '@acca/platform/executables';
import { readNamedSections, readSection } from '@acca/platform/settings/read';
import type { SectionValues } from '@acca/platform/settings/section';
import { workerSection, workSection } from '@acca/platform/settings/work';
import { AccaError, usageError } from '@acca/protocol/errors';
import { oneLine } from '@acca/protocol/text';
import type { Card } from '@acca/protocol/work';

export interface Profile extends SectionValues<typeof workerSection.settings> {
  name: string;
  adapter: Adapter;
}

const { capacity: DEFAULT_CAPACITY } = workerSection.settings;

export function capacityOf(name: string): number {
  return readNamedSections(workerSection).get(name)?.capacity ?? DEFAULT_CAPACITY.default;
}

/** The one that was asked for, else the card's assignee, the card's last, the owner's default or an installed agent. */
export async function chooseProfile(
  asked: string | undefined,
  { assignee }: Card,
  last: string | undefined,
  env: Environment,
): Promise<Profile> {
  const configured = readNamedSections(workerSection);
  const known = [...new Set([...configured.keys(), ...agentNames()])];
  const spelt = (name?: string | null) => known.find((each) => each.toLowerCase() === name?.toLowerCase());
  const wanted = asked ?? spelt(assignee) ?? last ?? readSection(workSection).agent ?? (await firstInstalled(env));
  const name = spelt(wanted) ?? wanted;
  const settings = configured.get(name);
  if (settings?.argv) return { ...settings, name, adapter: template };
  const agent = settings?.agent ?? name;
  const adapter = await loadAdapter(agent).catch(() => {
    const cause = settings
      ? `The worker profile ${name} names no known agent`
      : `No worker is called "${oneLine(name)}"`;
    throw usageError(`${cause}. Use one of ${known.join(', ')}, or set agent or argv under [workers.NAME].`);
  });
  if (!dialectOf(adapter.id)) {
    throw usageError(`acca does not know how ${adapter.title} works unattended. Set argv under [workers.${name}].`);
  }
  if (settings) return { ...settings, name, agent, adapter };
  // An alias or a path shares the slots and the settings of the agent that it stands for.
  const shared = configured.get(adapter.id) ?? { args: [], capacity: DEFAULT_CAPACITY.default };
  return { ...shared, name: adapter.id, agent, adapter };
}

export function programOf({ name, agent = '', argv, adapter }: Profile, env: Environment, cwd: string): string {
  const wanted = argv ? (argv[0] ?? '') : programName(agent) === agent ? adapter.command : agent;
  const found = findExecutable(wanted, env, cwd);
  if (found) return found;
  const remedy = wanted === adapter.command ? `Install it: ${adapter.installHint}` : `Check [workers.${name}].`;
  throw new AccaError(`The worker ${name} needs the program "${oneLine(wanted)}", which was not found. ${remedy}`);
}

async function firstInstalled(env: Environment): Promise<string> {
  for (const name of agentNames()) {
    const adapter = await loadAdapter(name);
    if (dialectOf(adapter.id) && findExecutable(adapter.command, env, '')) return name;
  }
  throw new AccaError(
    `No agent is on PATH. Install one of ${agentNames().join(', ')}, or name a profile with --agent.`,
  );
}
