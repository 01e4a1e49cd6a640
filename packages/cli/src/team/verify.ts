import { realpathSync } from 'node:fs';
import { relative, sep } from 'node:path';
import { localCaller } from '@acca/platform/caller';
import { callDaemon } from '@acca/platform/daemon-client';
import type { InputOf } from '@acca/protocol/command';
import type { verifyCommand } from '@acca/protocol/commands/evidence';
import { usageError } from '@acca/protocol/errors';
import type { Evidence } from '@acca/protocol/team';
import { folderFor, projectOf } from '@acca/work/project';
import { commandText } from '@acca/work/team/command-text';
import { requireRepository, treeState } from '@acca/work/team/commits';
import { describeEvidence } from '@acca/work/team/evidence-text';
import { declareChecksRequest, MAX_DECLARED_LENGTH, recordCheckRequest } from '@acca/work/team/requests';
import { print, printJson, wrap } from '../output';
import type { Handler } from '../route';
import { findProgram, recordOutcome, runProgram } from './child';
import { readText } from './files';

type Input = InputOf<typeof verifyCommand>;

export const verify: Handler<typeof verifyCommand> = async (given) => {
  const input = { ...given, ...splitAtDashes(given) };
  const { declared, command } = input;
  if (declared !== undefined && command.length > 0) throw usageError('Give a command or --declared, not both.');
  if (declared === undefined && command.length === 0) return (await import('./evidence-show')).listEvidence(input);
  const evidence =
    declared === undefined
      ? await runCheck(input, command)
      : await callDaemon(declareChecksRequest, { ...input, document: await readText(declared, MAX_DECLARED_LENGTH) });
  if (input.json) printJson({ evidence });
  else print(...evidence.flatMap((result) => wrap(`Recorded: ${describeEvidence(result)}`)));
  return declared !== undefined || evidence[0]?.result === 'passed' ? 0 : 1;
};

async function runCheck(input: Input, command: string[]): Promise<Evidence[]> {
  const { card, folder } =
    input.card === undefined
      ? { card: undefined, folder: folderFor(input, localCaller()) }
      : (await import('./evidence-show')).placeOfCard(input, input.card);
  const project = projectOf(folder);
  requireRepository(project);
  const subfolder = relative(project.checkout, realpathSync.native(folder)).replaceAll(sep, '/');
  const program = findProgram(command, folder);
  const before = await treeState(folder);
  const { exitCode, finished, crashed } = await runProgram(program, input.json);
  const after = await treeState(folder);
  // Files that the check leaves behind are its own output. An edit or a new commit means that it saw other code.
  const dirty = before.hasEdits || before.hasUntracked || after.hasEdits || after.commit !== before.commit;
  const result = finished || crashed ? (exitCode === 0 ? 'passed' : 'failed') : 'not-run';
  // The same command in another folder is another check, whose pass must not cancel this one's failure.
  const name = commandText(command) + (subfolder && ` (in ${subfolder})`);
  const check = { check: name, commit: before.commit, dirty, result, exitCode } as const;
  return recordOutcome(recordCheckRequest, { directory: project.root, as: input.as, card, ...check });
}

/** The parser drops `--`, which alone tells a card from the first word of the command. */
function splitAtDashes({ card, command = [] }: Input): { card: string | undefined; command: string[] } {
  const words = card === undefined ? [] : [card, ...command];
  const dashes = process.argv.indexOf('--');
  const before = words.length - (dashes === -1 ? 0 : process.argv.length - dashes - 1);
  if (before > 1) throw usageError('Put -- before the command: acca verify [ID] -- CMD');
  return { card: before === 1 ? card : undefined, command: words.slice(before) };
}
