import type { ProjectInput } from '@acca/protocol/commands/work';
import { isoTime } from '@acca/protocol/time';
import type { Caller } from '@acca/protocol/wire';
import type { Handoff } from '@acca/protocol/work';
import type { HandoffView } from '@acca/protocol/work-views';
import type { Database } from '@acca/store/database';
import { latestHandoff } from '@acca/store/handoffs';
import { ownAttempt } from './cards/read';
import { projectFor } from './project';

/** A worker writes to its own card, wherever it stands, so that it can never replace the controller's plan. */
export function handoffPlace(
  db: Database | null,
  input: ProjectInput,
  caller: Caller,
): Pick<Handoff, 'project' | 'cardId'> {
  const { project, cardId } = ownAttempt(db, caller) ?? { project: projectFor(input, caller).root, cardId: '' };
  return { project, cardId };
}

export function readHandoff(db: Database | null, input: ProjectInput, caller: Caller): HandoffView | null {
  const { project, cardId } = handoffPlace(db, input, caller);
  const handoff = db && (latestHandoff(db, project, cardId) ?? latestHandoff(db, project));
  return handoff && handoffView(handoff);
}

export function handoffView({ cardId, author, plan, next, keep, pending, verify, at }: Handoff): HandoffView {
  return { cardId: cardId || null, author, plan, next, keep, pending, verify, at: isoTime(at) };
}

export function handoffLines(handoff: HandoffView): string[] {
  const { cardId, author, at, plan, next, keep, pending, verify } = handoff;
  const parts = Object.entries({ Plan: plan, Next: next, Keep: keep, Pending: pending, Verify: verify });
  return [
    `Handoff${cardId ? ` of card ${cardId}` : ''} by ${author}, ${at.slice(0, 16).replace('T', ' ')} UTC:`,
    ...parts.flatMap(([label, text]) => (text ? [indented(`${label}: ${text}`)] : [])),
  ];
}

/** Someone's text stands under the line that names its author, and so cannot pass for another heading. */
export function indented(text: string): string {
  return text.replace(/^(?=.)/gm, '  ');
}
