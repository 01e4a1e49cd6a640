import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { callDaemon } from '@acca/platform/daemon-client';
import { shortId } from '@acca/platform/ids';
import { makePrivateFolder, statePath } from '@acca/platform/paths';
import { refAddCommand, type refImportCommand, refRecordCommand } from '@acca/protocol/commands/knowledge';
import { importRequest } from '@acca/work/team/requests';
import { report } from '../output';
import type { Handler } from '../route';
import { readBytes } from './files';

export const add: Handler<typeof refAddCommand> = async (input) => {
  const result = await callDaemon(refAddCommand, input);
  report(input.json, result, result.added ? `Added ${input.key} as a candidate.` : `${input.key} is there already.`);
};

export const record: Handler<typeof refRecordCommand> = async (input) => {
  const result = await callDaemon(refRecordCommand, input);
  report(input.json, result, `${result.key} is recorded as ${result.status}.`);
};

export const importSheet: Handler<typeof refImportCommand> = async (input) => {
  const { MAX_SHEET_BYTES, readSheet } = await import('@acca/work/team/sheet-reader');
  const references = readSheet(await readBytes(input.file, MAX_SHEET_BYTES));
  const staged = shortId(12);
  const path = join(makePrivateFolder(statePath('imports')), staged);
  try {
    writeFileSync(path, JSON.stringify(references), { mode: 0o600 });
    const result = await callDaemon(importRequest, { ...input, staged });
    report(input.json, result, `Imported. New candidates: ${result.added}. Already there: ${result.unchanged}.`);
  } finally {
    rmSync(path, { force: true });
  }
};
