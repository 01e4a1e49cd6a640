import { labelOf } from '@acca/protocol/session';
import { oneLine } from '@acca/protocol/text';
import type { LocalSession } from '@acca/protocol/views';
import type { Overview } from '@acca/store/overview';
import { paint, STATUS_COLOURS, shortPath, WIDTH, wrap } from '../output';

const MAX_LABEL_WIDTH = 24;
const STATUS_WIDTH = 'LIMIT_HIT'.length;

export function statusLines(overview: Overview): string[] {
  return [...daemonLines(overview), '', ...sessionLines(overview.sessions)];
}

function daemonLines({ daemon, sessions }: Overview): string[] {
  if (daemon.running) return [`Daemon ${paint('green', 'running')} (pid ${daemon.pid})`];
  if (sessions.every((session) => session.status === 'EXITED'))
    return ['Daemon not running; it starts when it is needed.'];
  return [`Daemon ${paint('red', 'not running')}: nothing below will be continued. Run: acca daemon start`];
}

export function sessionLines(sessions: LocalSession[]): string[] {
  if (sessions.length === 0) return ['No sessions. Start one with: acca run claude'];
  const widest = (texts: string[]): number => texts.reduce((width, text) => Math.max(width, text.length), 0);
  const labelWidth = Math.min(MAX_LABEL_WIDTH, widest(['SESSION', ...sessions.map(labelOf)]));
  const toolWidth = widest(['AGENT', ...sessions.map((session) => session.tool)]);
  const lead = (label: string, tool: string): string => `${label.padEnd(labelWidth)}  ${tool.padEnd(toolWidth)}  `;
  const folderWidth = WIDTH - lead('', '').length - STATUS_WIDTH - 2;
  const rows = sessions.flatMap((session) => {
    const label = labelOf(session).length > labelWidth ? session.id : oneLine(labelOf(session));
    const status = paint(STATUS_COLOURS[session.status], session.status.padEnd(STATUS_WIDTH));
    return [
      `${lead(label, oneLine(session.tool))}${status}  ${shortPath(session.cwd, folderWidth)}`,
      ...wrap(session.next, '  '),
    ];
  });
  return [paint('dim', `${lead('SESSION', 'AGENT')}${'STATUS'.padEnd(STATUS_WIDTH)}  FOLDER`), ...rows];
}
