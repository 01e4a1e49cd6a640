import { SECOND } from '@acca/protocol/time';
import { type Overview, readOverview } from '@acca/store/overview';
import { readStore } from '@acca/store/reading';
import type { HostOverview } from '../remote/all-hosts';
import { hostLines, mergeHosts } from './hosts';
import { paragraphs, statusLines } from './render';

const ASK_HOSTS_EVERY = 30 * SECOND;

export interface Snapshot {
  now: number;
  overview: Overview;
  /** Null unless other machines were asked for, and until they have answered. */
  hosts: HostOverview[] | null;
}

/** The status of this machine as it is now, and of the others as they last answered. */
export class StatusFeed {
  private hosts: HostOverview[] | null = null;

  constructor(private readonly options: { all?: boolean; allHosts?: boolean }) {}

  read(): Snapshot {
    const now = Date.now();
    const overview = readStore((db) => readOverview(db, { all: this.options.all ?? false, now }));
    return { now, overview, hosts: this.hosts };
  }

  async askHosts(): Promise<void> {
    if (!this.options.allHosts) return;
    this.hosts = await (await import('../remote/all-hosts')).askAllHosts({ all: this.options.all ?? false });
  }

  async keepAskingHosts(): Promise<void> {
    await this.askHosts();
    if (this.options.allHosts) setTimeout(() => this.keepAskingHosts(), ASK_HOSTS_EVERY).unref();
  }
}

export function snapshotJson({ overview, hosts }: Snapshot): object {
  return hosts ? mergeHosts(overview, hosts) : overview;
}

export function snapshotLines({ now, overview, hosts }: Snapshot): string[] {
  return paragraphs(statusLines(overview, now), hosts ? hostLines(hosts, now) : []);
}
