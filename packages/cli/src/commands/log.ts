import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import type { logCommand } from '@acca/protocol/commands/sessions';
import { describeEvent, type LoggedEvent, ROUTINE_EVENTS } from '@acca/protocol/events';
import { labelOf } from '@acca/protocol/session';
import { oneLine } from '@acca/protocol/text';
import { formatLocalTime, isoTime } from '@acca/protocol/time';
import type { Database } from '@acca/store/database';
import { type EventFilter, lastSeq, latestEvents, readEvents } from '@acca/store/events';
import { readStore } from '@acca/store/reading';
import { getSession, resolveSession } from '@acca/store/sessions';
import { parseSince } from '../input';
import { paint, print, WIDTH, wrap } from '../output';
import type { Handler } from '../route';

const LATEST = 200;
const PAGE = 2000;
const FOLLOW_STEP_MS = 200;
const LABEL_WIDTH = 10;

export const log: Handler<typeof logCommand> = async (input) => {
  const filter: EventFilter = {
    sessionId: input.session === undefined ? undefined : readStore((db) => resolveSession(db, input.session).id),
    since: input.since === undefined ? undefined : parseSince(input.since, '--since'),
    exceptTypes: input.all || input.json ? undefined : ROUTINE_EVENTS,
  };
  const isWhole = input.all || input.json || input.since !== undefined;
  const format = input.json ? jsonLine : plainLines();
  const nextPage = (): string[] =>
    readStore((db) => {
      if (!db) return [];
      // A restored backup can end before what has been printed.
      if (filter.afterSeq) filter.afterSeq = Math.min(filter.afterSeq, lastSeq(db));
      const events = isWhole || filter.afterSeq ? readEvents(db, filter, PAGE) : latestEvents(db, filter, LATEST);
      filter.afterSeq = events.at(-1)?.seq ?? filter.afterSeq;
      return events.map((event) => `${format(event, db)}\n`);
    });
  let lines = nextPage();
  if (lines.length === 0 && !input.json && !input.follow) {
    print(
      filter.since ? 'Nothing has happened in that time.' : 'Nothing has happened yet. Start with: acca run claude',
    );
  }
  while (lines.length > 0 || input.follow) {
    if (!process.stdout.write(lines.join(''))) await once(process.stdout, 'drain');
    if (lines.length < PAGE && !input.follow) return;
    if (lines.length < PAGE) await delay(FOLLOW_STEP_MS);
    lines = nextPage();
  }
};

function jsonLine({
  seq,
  at,
  sessionId,
  event: { type, ...payload },
  actor,
  stateBefore,
  stateAfter,
}: LoggedEvent): string {
  return JSON.stringify({ seq, at: isoTime(at), sessionId, type, payload, actor, stateBefore, stateAfter });
}

function plainLines(): (event: LoggedEvent, db: Database) => string {
  const labels = new Map<string | null, string>([[null, '']]);
  return (event, db) => {
    if (!labels.has(event.sessionId)) {
      const session = getSession(db, event.sessionId ?? '');
      labels.set(event.sessionId, oneLine(session ? labelOf(session) : ''));
    }
    const time = formatLocalTime(event.at, Date.now(), { seconds: true });
    const label = (labels.get(event.sessionId) ?? '').slice(0, LABEL_WIDTH).padEnd(LABEL_WIDTH);
    const indent = ' '.repeat(time.length + LABEL_WIDTH + 3);
    return `${paint('dim', time)}  ${paint('cyan', label)} ${wrap(describeEvent(event), indent, WIDTH).join('\n').trimStart()}`;
  };
}
