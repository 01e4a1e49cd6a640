import { labelOf } from '@acca/protocol/session';
import { oneLine } from '@acca/protocol/text';
import { isUnattended } from '@acca/protocol/unattended';
import type { LocalSession } from '@acca/protocol/views';
import { describeWork } from '@acca/protocol/work-summary-text';
import type { Overview } from '@acca/store/overview';
import { channelLines } from '../channels/lines';
import { paint, STATUS_COLOURS, shortPath, WIDTH, wrap } from '../output';
import { usageLines } from './usage-bars';

const MAX_LABEL_WIDTH = 24;
const STATUS_WIDTH = 'LIMIT_HIT'.length;

export const NO_SESSIONS = 'No sessions. Start one with: acca run claude';

export function statusLines(overview: Overview, now: number): string[] {
  return paragraphs(headLines(overview, now), sessionLines(overview.sessions), workLines(overview));
}

/** All that goes above the sessions. */
export function headLines(overview: Overview, now: number): string[] {
  return paragraphs([...daemonLines(overview), ...channelLines(overview.channels)], usageLines(overview, now));
}

export function workLines({ work }: Overview): string[] {
  return work ? describeWork(work).flatMap((line) => wrap(line)) : [];
}

export function paragraphs(...blocks: string[][]): string[] {
  return blocks.flatMap((lines) => (lines.length > 0 ? ['', ...lines] : [])).slice(1);
}

function daemonLines({ daemon, sessions }: Overview): string[] {
  if (daemon.running) return [`Daemon ${paint('green', 'running')} (pid ${daemon.pid})`];
  if (!isUnattended({ daemon, sessions })) return ['Daemon not running; it starts when it is needed.'];
  return [`Daemon ${paint('red', 'not running')}: nothing below will be continued. Run: acca daemon start`];
}

export function sessionLines(sessions: LocalSession[]): string[] {
  if (sessions.length === 0) return [NO_SESSIONS];
  const { heading, linesOf } = sessionTable(sessions, WIDTH);
  return [heading, ...sessions.flatMap(linesOf)];
}

export interface SessionTable {
  heading: string;
  linesOf(session: LocalSession): string[];
}

export function sessionTable(sessions: LocalSession[], width: number): SessionTable {
  const widest = (texts: string[]): number => texts.reduce((most, text) => Math.max(most, text.length), 0);
  const labelWidth = Math.min(MAX_LABEL_WIDTH, widest(['SESSION', ...sessions.map(labelOf)]));
  const toolWidth = widest(['AGENT', ...sessions.map((session) => session.tool)]);
  const lead = (label: string, tool: string): string => `${label.padEnd(labelWidth)}  ${tool.padEnd(toolWidth)}  `;
  const folderWidth = width - lead('', '').length - STATUS_WIDTH - 2;
  return {
    heading: paint('dim', `${lead('SESSION', 'AGENT')}${'STATUS'.padEnd(STATUS_WIDTH)}  FOLDER`),
    linesOf(session) {
      const label = labelOf(session).length > labelWidth ? session.id : oneLine(labelOf(session));
      const status = paint(STATUS_COLOURS[session.status], session.status.padEnd(STATUS_WIDTH));
      return [
        `${lead(label, oneLine(session.tool))}${status}  ${shortPath(session.cwd, folderWidth)}`,
        ...wrap(session.next, '  ', width),
      ];
    },
  };
}
