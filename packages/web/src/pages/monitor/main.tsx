import { MONITOR_PORT } from '@acca/protocol/commands/web';
import { SECOND } from '@acca/protocol/time';
import { isUnattended } from '@acca/protocol/unattended';
import { render, type VNode } from 'preact';
import type { MonitorStatus } from '../../monitor/view';
import { Badge, Brand, Notice, StaleNotice, Time } from '../parts';
import { type Feed, poll } from '../poll';
import { Events, Resumes } from './activity';
import { headlineOf } from './headline';
import { Sessions } from './sessions';
import { Usage } from './usage';
import { Work } from './work';

function Monitor({ data, fault }: Feed<MonitorStatus>): VNode {
  return (
    <>
      <header class="top">
        <Brand page="monitor" />
        {data && !fault && (
          <span class="muted updated">
            Updated <Time at={data.generatedAt} now={Date.now()} seconds />
          </span>
        )}
        {data && !fault ? <DaemonBadge status={data} /> : <Badge tone="wait">Not connected</Badge>}
      </header>
      {fault && <StaleNotice fault={fault} since={data?.generatedAt} />}
      {data && !fault && isUnattended(data) && (
        <Notice tone="bad" title="The daemon is not running.">
          Agents keep working, but a limit goes unnoticed and no wait ends. Run: acca daemon start
        </Notice>
      )}
      {data && <Overview status={data} isStale={fault !== null} />}
    </>
  );
}

function DaemonBadge({ status }: { status: MonitorStatus }): VNode {
  if (status.daemon.running) return <Badge tone="good">Daemon running</Badge>;
  return isUnattended(status) ? (
    <Badge tone="bad">Daemon not running</Badge>
  ) : (
    <Badge tone="quiet">Daemon starts when needed</Badge>
  );
}

function Overview({ status, isStale }: { status: MonitorStatus; isStale: boolean }): VNode {
  const now = Date.parse(status.generatedAt);
  return (
    <main class={isStale ? 'stale' : undefined}>
      <h1>{headlineOf(status)}</h1>
      <Usage status={status} now={now} />
      <Sessions sessions={status.sessions} start={Date.parse(status.timelineStart)} />
      {status.work && <Work work={status.work} />}
      <div class="activity">
        <Resumes days={status.resumes} />
        <Events events={status.events} sessions={status.sessions} now={now} />
      </div>
    </main>
  );
}

void poll<MonitorStatus>({
  command: Number(location.port) === MONITOR_PORT ? 'acca web' : `acca web --port ${location.port}`,
  everyMs: 5 * SECOND,
  url: () => '/api/status',
  show(feed) {
    document.title = `${feed.data && !feed.fault ? headlineOf(feed.data) : 'Not connected'} · acca`;
    render(<Monitor {...feed} />, document.getElementById('app') as HTMLElement);
  },
});
