import { SECOND } from '@acca/protocol/time';
import { type Database, openReader } from '@acca/store/database';
import { type Overview, readOverview } from '@acca/store/overview';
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
  private reader: Database | null = null;
  private hosts: HostOverview[] | null = null;

  constructor(private readonly options: { all?: boolean; allHosts?: boolean }) {}

  /** Null until the first session has made a store. */
  get db(): Database | null {
    this.reader ??= openReader();
    return this.reader;
  }

  read(): Snapshot {
    const now = Date.now();
    return { now, overview: readOverview(this.db, { all: this.options.all ?? false, now }), hosts: this.hosts };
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
