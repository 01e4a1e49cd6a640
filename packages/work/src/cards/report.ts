import type { InputOf } from '@acca/protocol/command';
import type { reportCommand } from '@acca/protocol/commands/work';
import { usageError } from '@acca/protocol/errors';
import type { Caller } from '@acca/protocol/wire';
import type { Report } from '@acca/protocol/work';
import { currentAttempt, liveAttempt } from '@acca/store/attempts';
import { insertReport } from '@acca/store/reports';
import type { Daemon } from '@acca/supervisor/daemon';
import { authorOf } from '../project';
import { cleaned, required } from './input';
import { moveCard } from './move';
import { cardMeant, ownAttempt } from './read';

/** Every report is kept. Only that of the card's present worker becomes the card's. */
export function fileReport(daemon: Daemon, input: InputOf<typeof reportCommand>, caller: Caller): Report {
  const { db, bus } = daemon;
  const own = ownAttempt(db, caller);
  if (!own && input.card === undefined)
    throw usageError('This is no worker. To file a report: acca report TEXT --card ID. To read one: acca task show ID');
  const card = cardMeant(db, input, caller);
  const author = authorOf(input, caller);
  const current = currentAttempt(db, card);
  const isAnothers =
    card.assignee !== null && author !== 'owner' && author.toLowerCase() !== card.assignee.toLowerCase();
  const late = own ? own.id !== current?.id : isAnothers || liveAttempt(db, card) !== null;
  const report: Report = {
    ...{ project: card.project, cardId: card.id, attemptId: (own ?? current)?.id ?? null, author, late },
    source: 'report',
    text: required(input.text, 'report'),
    unverified: cleaned(input.unverified),
    blocked: input.blocked ?? false,
    at: Date.now(),
  };
  bus.transaction(() => {
    insertReport(db, report);
    bus.publish({ actor: author, event: { type: 'report.filed', cardId: card.id, late } });
    // A worker's card moves when its session ends, since it can still fail.
    if (own || late) return;
    moveCard(daemon, card, { type: 'report', outcome: report.blocked ? 'reported_blocked' : 'succeeded' }, author);
  });
  return report;
}
