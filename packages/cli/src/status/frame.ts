import { describeEvent, type LoggedEvent } from '@acca/protocol/events';
import { formatLocalTime } from '@acca/protocol/time';
import { paint, WIDTH, wrap } from '../output';
import type { Snapshot } from './feed';
import { hostLines } from './hosts';
import { headLines, NO_SESSIONS, paragraphs, sessionTable, workLines } from './render';

const KEYS = '↑↓  r resume now  c cancel  l log  q quit';
const LOG_KEYS = '↑↓  r resume now  c cancel  l back  q quit';

/** The heading, one session, and the line that counts the rest. */
const MIN_TABLE_ROWS = 5;

export interface View {
  snapshot: Snapshot;
  /** An index into the snapshot's sessions. */
  chosen: number;
  /** The chosen session's latest events, while its log is open. */
  log: LoggedEvent[] | null;
  notice: string;
}

/** One screen of `status --watch`, in at most `rows` lines. The chosen session and the keys are always on it. */
export function frameOf({ snapshot, chosen, log, notice }: View, rows: number): string[] {
  const { now, overview, hosts } = snapshot;
  const foot = ['', ...(notice ? wrap(notice) : []), paint('dim', log ? LOG_KEYS : KEYS)];
  const room = Math.max(1, rows - foot.length);
  if (log) {
    const session = tableLines(snapshot, chosen, room, true);
    return [...[...session, '', ...logLines(log, now, room - session.length - 1)].slice(0, room), ...foot].slice(-rows);
  }
  const head = headLines(overview, now).slice(0, Math.max(0, room - MIN_TABLE_ROWS - 1));
  const table = tableLines(snapshot, chosen, room - head.length - 1, false);
  const body = paragraphs(head, table, workLines(overview), hosts ? hostLines(hosts, now) : []);
  return [...body.slice(0, room), ...foot].slice(-rows);
}

/** Grows outwards from the chosen session, so that a long list costs no more than a short one. */
function tableLines({ overview: { sessions } }: Snapshot, chosen: number, room: number, alone: boolean): string[] {
  if (sessions.length === 0) return [NO_SESSIONS];
  const { heading, linesOf } = sessionTable(sessions, WIDTH - 2);
  const block = (index: number): string[] => {
    const session = sessions[index];
    const lines = session ? linesOf(session) : [];
    return lines.map((line, row) => `${index === chosen && row === 0 ? paint('cyan', '>') : ' '} ${line}`);
  };
  const lines = block(chosen);
  if (alone) return [`  ${heading}`, ...lines];
  const fits = (more: string[]): boolean => more.length > 0 && lines.length + more.length <= room - 2;
  let [first, last] = [chosen, chosen];
  while (fits(block(first - 1))) lines.unshift(...block(--first));
  while (fits(block(last + 1))) lines.push(...block(++last));
  const hidden = sessions.length - (last - first + 1);
  return [`  ${heading}`, ...lines, ...(hidden > 0 ? [paint('dim', `  and ${hidden} more`)] : [])];
}

function logLines(events: LoggedEvent[], now: number, room: number): string[] {
  const lines = events.flatMap((event) => {
    const time = formatLocalTime(event.at, now, { seconds: true });
    const [first = '', ...rest] = wrap(describeEvent(event), ' '.repeat(time.length + 2));
    return [`${paint('dim', time)}  ${first.trimStart()}`, ...rest];
  });
  return room > 0 ? lines.slice(-room) : [];
}
