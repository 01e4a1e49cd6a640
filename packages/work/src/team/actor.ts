import { readFileSync } from 'node:fs';
import { statePath } from '@acca/platform/paths';
import type { Command, InputOf, ResultOf } from '@acca/protocol/command';
import { taskMergedCommand } from '@acca/protocol/commands/evidence';
import { inboxAckCommand, inboxArchiveCommand, inboxSendCommand } from '@acca/protocol/commands/inbox';
import {
  noteCommand,
  refAddCommand,
  refRecordCommand,
  ruleAddCommand,
  ruleRemoveCommand,
} from '@acca/protocol/commands/knowledge';
import { leadClearCommand, leadReleaseCommand, leadTakeCommand } from '@acca/protocol/commands/lead';
import type { ProjectInput } from '@acca/protocol/commands/work';
import type { Actor } from '@acca/supervisor/daemon';
import { authorOf, type Project, projectFor } from '../project';
import { lookAtMerge, recordBatch } from './batch-writes';
import { readCaps } from './caps';
import { requireCommit } from './commits';
import { type Check, readDeclared, recordChecks } from './evidence-writes';
import { checkedId } from './input';
import { clearRun, endRun, startRun } from './lead-run-writes';
import { releaseLead, takeLead } from './lead-writes';
import { acknowledge, archiveMail, sendMail } from './mail-writes';
import type { Merge } from './merge';
import { takeNews } from './news';
import { addNote } from './note-writes';
import { toReference } from './reference';
import { addReferences, recordReference } from './reference-writes';
import { declareChecksRequest, endRunRequest, importRequest, recordCheckRequest, startRunRequest } from './requests';
import { addRule, removeRule } from './rule-writes';
import { transact, type Write } from './write';

/** Evidence, the lead, notes, rules, references and mail. Each command is one transaction. */
export const team: Actor = (daemon) => {
  /** `look` does what is slow, such as asking Git, before the transaction begins. */
  function handle<C extends Command, Found = undefined>(
    command: C,
    work: (write: Write, input: InputOf<C>, found: Found) => ResultOf<C>,
    look?: (project: Project, input: InputOf<C>) => Promise<Found> | Found,
  ): void {
    daemon.commands.handle(command, async (input, { caller }) => {
      const project = projectFor(input as ProjectInput, caller);
      const found = (await look?.(project, input)) as Found;
      const author = { ...caller, name: authorOf(input as ProjectInput, caller) };
      return transact(daemon, project.root, author, (write) => work(write, input, found));
    });
  }

  handle(leadTakeCommand, takeLead, (_, { cap }) => cap && readCaps(cap));
  handle(leadReleaseCommand, releaseLead);
  handle(startRunRequest, startRun);
  handle(endRunRequest, endRun);
  handle(leadClearCommand, clearRun);

  handle(recordCheckRequest, (write, { card, check, commit, dirty, result, exitCode = null }) =>
    recordChecks(write, card, [{ check, commit, dirty, result, exitCode, declared: false, source: null }]),
  );
  handle(
    declareChecksRequest,
    (write, { card }, checks: Check[]) => recordChecks(write, card, checks),
    (project, { document }) => readDeclared(project, document),
  );
  handle(
    taskMergedCommand,
    (write, input, merge: Merge) => recordBatch(daemon, write, input, merge),
    (project, input) => lookAtMerge(daemon, project, input),
  );
  handle(
    noteCommand,
    (write, input, commit: string | undefined) => addNote(write, { ...input, commit }),
    (project, { commit }) => (commit === undefined ? undefined : requireCommit(project, commit)),
  );

  handle(ruleAddCommand, addRule);
  handle(ruleRemoveCommand, removeRule);

  handle(refAddCommand, (write, cells) => addReferences(write, [toReference(cells)]));
  handle(refRecordCommand, recordReference);
  handle(importRequest, (write, { staged }) =>
    addReferences(write, JSON.parse(readFileSync(statePath('imports', checkedId(staged, 'An import')), 'utf8'))),
  );

  handle(inboxSendCommand, sendMail);
  handle(inboxAckCommand, acknowledge);
  handle(inboxArchiveCommand, archiveMail);
  daemon.briefers.push((session) => takeNews(daemon.db, session));
};
