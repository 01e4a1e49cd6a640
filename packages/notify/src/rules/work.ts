import { basename } from 'node:path';
import { approveCommand } from '@acca/protocol/commands/work';
import type { LoggedEvent } from '@acca/protocol/events';
import type { Notice } from '@acca/protocol/notices';
import { explainOutcome } from '@acca/protocol/work';
import { getAttempt } from '@acca/store/attempts';
import type { Database } from '@acca/store/database';

/** Cards go by their ids. Their titles, prompts and reports are someone's text, and stay on the machine. */
export function workNotice(db: Database, { event, at }: LoggedEvent): Notice | null {
  const plain = { at, group: '', folder: null, actions: [], only: null };
  if (event.type === 'queue.held') {
    const text = 'The account runs on paid overage, so no card starts on it until that ends.';
    return { ...plain, kind: 'queue', subject: event.tool, text };
  }
  if (event.type !== 'attempt.requested' && event.type !== 'attempt.ended') return null;

  const { cardId, attemptId: id } = event;
  const project = getAttempt(db, id)?.project ?? '';
  const ofCard = { ...plain, group: project, subject: `card ${cardId}`, folder: basename(project) };
  if (event.type === 'attempt.requested') {
    const text = `An agent asks to dispatch it. Read the prompt: acca task show ${cardId}. Then: acca approve ${id}`;
    const actions = [
      { label: 'Approve', command: approveCommand.name, input: { id } },
      { label: 'Deny', command: approveCommand.name, input: { id, deny: true } },
    ];
    return { ...ofCard, kind: 'approval', text, actions };
  }
  if (event.outcome === 'withdrawn') return null;
  const text = `It is ${event.status}. ${explainOutcome(event.outcome, cardId)}`;
  return { ...ofCard, kind: event.outcome === 'succeeded' ? 'card' : 'blocked', text };
}
