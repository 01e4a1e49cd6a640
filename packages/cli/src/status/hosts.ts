import type { Overview } from '@acca/store/overview';
import { paint, wrap } from '../output';
import type { HostOverview } from '../remote/all-hosts';
import { paragraphs, statusLines } from './render';

const NO_HOSTS = 'No other machines are set up. Add one with: acca config set hosts.box.ssh me@box';

export function hostLines(hosts: HostOverview[], now: number): string[] {
  if (hosts.length === 0) return wrap(NO_HOSTS);
  return paragraphs(
    ...hosts.map(({ host, overview, error }) => [
      paint('cyan', `On ${host}`),
      // Of another machine's answer, only the parts that have been checked are shown.
      ...(overview
        ? statusLines({ ...overview, unknownUsage: [], work: null, channels: [] }, now)
        : wrap(`Unknown. ${error}`, '  ')),
    ]),
  );
}

/** The sessions and usage of all machines as one list each. `host` is null for this machine. */
export function mergeHosts(here: Overview, hosts: HostOverview[]): object {
  const machines = [{ host: null, overview: here }, ...hosts];
  const merged = (list: 'sessions' | 'usage'): object[] =>
    machines.flatMap(({ host, overview }) => (overview?.[list] ?? []).map((row) => ({ ...row, host })));
  return {
    ...here,
    sessions: merged('sessions'),
    usage: merged('usage'),
    hosts: hosts.map(({ host, overview, error }) => ({
      name: host,
      answered: overview !== null,
      daemon: overview?.daemon ?? null,
      error,
    })),
  };
}
