import { localCaller } from '@acca/platform/caller';
import type { taskShowCommand } from '@acca/protocol/commands/work';
import { printable } from '@acca/protocol/text';
import type { AttemptView, CardDetail } from '@acca/protocol/work-views';
import type { Database } from '@acca/store/database';
import { cardMeant } from '@acca/work/cards/read';
import { cardDetail } from '@acca/work/cards/views';
import { commandText } from '@acca/work/team/command-text';
import { evidenceLines } from '@acca/work/team/evidence';
import { print, printJson, wrap } from '../output';
import type { Handler } from '../route';
import { indented } from '../team/listing';
import { headingLines, outcomeLines, reportLines } from './render';
import { readSnapshot } from './snapshot';

export const show: Handler<typeof taskShowCommand> = (input) => {
  const { detail, evidence } = readSnapshot((reader) => {
    const card = cardMeant(reader, input, localCaller());
    // A card was found, so there is a store.
    const db = reader as Database;
    return { detail: cardDetail(db, card), evidence: evidenceLines(db, card.project, card.id) };
  });
  if (input.json) return printJson(detail);
  const sections = [
    [...headingLines(detail), ...definitionLines(detail)],
    outcomeLines(detail),
    detail.otherReports.flatMap((report) => reportLines(report, 'Other report')),
    evidence.flatMap((line) => wrap(line)),
    detail.attempts.flatMap(attemptLines),
  ];
  print(sections.flatMap((lines) => lines.join('\n') || []).join('\n\n'));
};

function definitionLines(card: CardDetail): string[] {
  const facts = [
    `Priority ${card.priority}`,
    card.mode !== 'edit' && `mode ${card.mode}`,
    card.assignee && `for ${card.assignee}`,
    card.lane && `lane ${card.lane}`,
    card.after.length > 0 && `after ${card.after.join(' and ')}`,
    `added by ${card.createdBy}`,
  ];
  const parts = { 'Done when': card.done, Next: card.next, Files: card.files.join(', '), 'Works in': card.worktree };
  return [
    ...wrap(`${facts.filter(Boolean).join(', ')}.`),
    ...indented(card.text),
    ...Object.entries(parts).flatMap(([label, text]) => (text ? indented(`${label}: ${text}`) : [])),
  ];
}

function attemptLines(attempt: AttemptView): string[] {
  const { number, state, outcome, worker, requestedBy, sessionId, prompt } = attempt;
  const result = (outcome ?? state).replaceAll('_', ' ');
  const summary = wrap(
    `Attempt ${number}: ${result}, ${worker}, by ${requestedBy}${sessionId ? `, session ${sessionId}` : ''}`,
  );
  if (state !== 'requested') return summary;
  const planned = [`Folder: ${attempt.folder}`, `Command: ${commandText(attempt.command)}`].map(printable);
  return [...summary, ...planned, 'Prompt:', ...indented(prompt ?? '')];
}
