import type { LoggedEvent } from '../events';
import { type CheckResult, type NoteKind, type ReferenceStatus, shortCommit } from '../team';

export type TeamEvent =
  | { type: 'lead.changed'; change: 'taken' | 'renewed' | 'released' | 'off'; fence: number }
  | { type: 'lead.run.started'; runId: string }
  | { type: 'lead.run.ended'; runId: string; exitCode: number }
  | { type: 'lead.run.cleared'; runId: string }
  | { type: 'rule.changed'; ruleId: string; removed: boolean }
  | { type: 'evidence.recorded'; commit: string; result: CheckResult; declared: boolean }
  | { type: 'batch.recorded'; batchId: string; cards: number; gaps: number }
  | { type: 'note.added'; noteId: string; kind: NoteKind }
  | { type: 'references.added'; count: number }
  | { type: 'reference.recorded'; status: ReferenceStatus }
  | { type: 'mail.sent'; mailId: string }
  | { type: 'mail.moved'; to: 'acknowledged' | 'archived'; count: number };

export function describeTeamEvent({ event, actor }: LoggedEvent): string | null {
  switch (event.type) {
    case 'lead.changed':
      return event.change === 'off'
        ? `Lead guarding ended by ${actor}`
        : `Lead ${event.change} by ${actor} (fence ${event.fence})`;
    case 'lead.run.started':
      return `Lead run ${event.runId} started by ${actor}`;
    case 'lead.run.ended':
      return `Lead run ${event.runId} ended with exit code ${event.exitCode}`;
    case 'lead.run.cleared':
      return `Lead run ${event.runId} cleared by ${actor}`;
    case 'rule.changed':
      return `Rule ${event.ruleId} ${event.removed ? 'removed' : 'saved'} by ${actor}`;
    case 'evidence.recorded':
      return `Check ${event.declared ? 'declared' : 'run'} by ${actor} on ${shortCommit(event.commit)}: ${event.result}`;
    case 'batch.recorded':
      return `Batch ${event.batchId} recorded by ${actor} (cards: ${event.cards}, gaps: ${event.gaps})`;
    case 'note.added':
      return `${event.kind === 'lesson' ? 'Lesson' : 'Decision'} ${event.noteId} noted by ${actor}`;
    case 'references.added':
      return `References added by ${actor}: ${event.count}`;
    case 'reference.recorded':
      return `Reference marked ${event.status} by ${actor}`;
    case 'mail.sent':
      return `Mail ${event.mailId} sent by ${actor}`;
    case 'mail.moved':
      return `Mail ${event.to} by ${actor}: ${event.count}`;
    default:
      return null;
  }
}
