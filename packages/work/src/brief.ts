import type { ProjectInput } from '@acca/protocol/commands/work';
import type { Caller } from '@acca/protocol/wire';
import type { Card, CardStatus, Handoff } from '@acca/protocol/work';
import type { BriefView } from '@acca/protocol/work-views';
import { cardOf } from '@acca/store/attempts';
import { countCards, listCards } from '@acca/store/cards';
import type { Database } from '@acca/store/database';
import { latestHandoff } from '@acca/store/handoffs';
import { ownAttempt } from './cards/read';
import { clipped, titleOf } from './cards/views';
import { audienceOf, workerName } from './cards/worker-name';
import { handoffLines, handoffView, indented } from './handoff';
import { authorOf, projectFor } from './project';
import { teamBrief } from './team/brief';
import { mailboxOf } from './team/mailbox';

const IN_FLIGHT: CardStatus[] = ['dispatched', 'active', 'blocked', 'ready-for-review'];
const LISTED = 5;
const TITLE_LENGTH = 40;

/** Only a plan or a card's text is ever cut. Constraints and rules go whole. */
const LONGEST_TEXT = 2000;

/** What someone needs in order to pick the work up. */
export function readBrief(db: Database | null, input: ProjectInput, caller: Caller): BriefView {
  const attempt = ownAttempt(db, caller);
  const project = attempt?.project ?? projectFor(input, caller).root;
  const own = db && attempt && cardOf(db, attempt);
  const me = own ? workerName(own) : authorOf(input, caller);
  if (!db) return { project, me, handoff: null, text: '', leftOut: [] };
  const leftOut: string[] = [];
  const handoff = latestHandoff(db, project);
  const card = own ?? listCards(db, project, { statuses: ['active', 'queued', 'blocked'], assignee: me }, 1)[0];
  const { names } = mailboxOf(db, project, { ...caller, name: me });
  const team = teamBrief(db, project, names, own ? audienceOf(own) : 'controller');
  const lines = [
    ...[handoff, own && latestHandoff(db, project, own.id)].flatMap((each) => (each ? planLines(each, leftOut) : [])),
    ...(card ? cardLines(card, leftOut) : []),
    ...flightLines(db, project, card, leftOut),
    team.lead && `Lead: ${team.lead}`,
    team.rules && `Rules:\n${indented(team.rules)}`,
    team.mail && `Mail: ${team.mail}`,
    leftOut.length > 0 && `Left out: ${leftOut.join('; ')}.`,
  ].filter(Boolean);
  const heading = `acca brief for ${me}${own ? `, the worker of card ${own.id}` : ''}. Each part names its author.`;
  // A worker's sandbox may refuse that command, which would block its card.
  const footing = own ? [] : ['The next handoff is saved with: acca handoff "PLAN" --next "STEP"'];
  const text = lines.length > 0 ? [heading, ...lines, ...footing].join('\n') : '';
  return { project, me, handoff: handoff && handoffView(handoff), text, leftOut };
}

function planLines(handoff: Handoff, leftOut: string[]): string[] {
  if (handoff.plan.length > LONGEST_TEXT) leftOut.push('the end of the plan (acca handoff)');
  return handoffLines({ ...handoffView(handoff), plan: clipped(handoff.plan, LONGEST_TEXT) });
}

function cardLines({ id, status, createdBy, text, done, next, files }: Card, leftOut: string[]): string[] {
  if (text.length > LONGEST_TEXT) leftOut.push(`the end of my card (acca task show ${id})`);
  const parts = [clipped(text, LONGEST_TEXT), done && `Done when: ${done}`, next && `Next: ${next}`];
  const scope = files.length > 0 && `Files: ${files.join(', ')}`;
  return [`My card ${id} (${status}) by ${createdBy}:`, indented([...parts, scope].filter(Boolean).join('\n'))];
}

function flightLines(db: Database, project: string, mine: Card | undefined, leftOut: string[]): string[] {
  const others = (...statuses: CardStatus[]): number =>
    countCards(db, project, { statuses }) - (mine && statuses.includes(mine.status) ? 1 : 0);
  const first = listCards(db, project, { statuses: IN_FLIGHT }, LISTED + 1);
  const listed = first.filter(({ id }) => id !== mine?.id).slice(0, LISTED);
  const [more, queued] = [others(...IN_FLIGHT) - listed.length, others('queued')];
  const counts = [more > 0 && `${more} more in flight`, queued > 0 && `${queued} queued`].filter(Boolean);
  if (counts.length > 0) leftOut.push(`cards, ${counts.join(' and ')} (acca task)`);
  const rows = listed.map(
    (card) => `  ${card.id} ${card.status}, by ${card.createdBy}: ${clipped(titleOf(card), TITLE_LENGTH)}`,
  );
  return rows.length > 0 ? ['In flight:', ...rows] : [];
}
