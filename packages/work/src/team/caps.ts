import { loadLauncher } from '@acca/agents/registry';
import { readNamedSections } from '@acca/platform/settings/read';
import { workerSection } from '@acca/platform/settings/work';
import { usageError } from '@acca/protocol/errors';
import type { Lease } from '@acca/protocol/team';
import { pairsOf } from './input';

/** Reads `--cap` options. A misspelt name would cap nothing, so each has to be a worker profile or an agent. */
export async function readCaps(items: string[]): Promise<Lease['caps']> {
  const profiles = [...readNamedSections(workerSection).keys()];
  const caps = pairsOf(items, '--cap', 'claude=2').map(async ([name, most]) => {
    if (!/^\d{1,4}$/.test(most)) throw usageError('A cap is a whole number of workers, as in: --cap claude=2');
    const profile = profiles.find((known) => known.toLowerCase() === name.toLowerCase());
    return [profile ?? (await loadLauncher(name)).id, Number(most)];
  });
  return Object.fromEntries(await Promise.all(caps));
}
