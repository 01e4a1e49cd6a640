// What the command line asks of the daemon on its own account, around a program that it runs or a file that it reads.
import { declareCommand, LOCAL, returns } from '@acca/protocol/command';
import { projectFields } from '@acca/protocol/commands/work';
import { tokenField } from '@acca/protocol/fields';
import { CHECK_RESULTS, type Evidence } from '@acca/protocol/team';

const internal = { group: 'Team and knowledge', summary: '', callers: LOCAL, hidden: true } as const;
const text = { kind: 'text', required: true, help: '' } as const;
const integer = { kind: 'integer', required: true, help: '' } as const;
const command = { kind: 'list', required: true, maxLength: 20_000, help: '' } as const;

export const startRunRequest = declareCommand({
  ...internal,
  name: 'lead run',
  fields: { command, pid: integer, token: tokenField, ...projectFields },
  result: returns<{ id: string }>(),
});

export const endRunRequest = declareCommand({
  ...internal,
  name: 'lead.run.end',
  fields: { id: text, exitCode: integer, ...projectFields },
});

export const recordCheckRequest = declareCommand({
  ...internal,
  name: 'verify',
  fields: {
    card: { ...text, required: false },
    check: { ...text, maxLength: 1_000_000 },
    commit: text,
    dirty: { kind: 'flag', required: true, help: '' },
    result: { ...text, choices: CHECK_RESULTS },
    exitCode: { ...integer, required: false },
    ...projectFields,
  },
  result: returns<Evidence[]>(),
});

export const MAX_DECLARED_LENGTH = 500_000;

export const declareChecksRequest = declareCommand({
  ...internal,
  name: 'verify --declared',
  fields: {
    card: { ...text, required: false },
    document: { ...text, maxLength: MAX_DECLARED_LENGTH },
    ...projectFields,
  },
  result: returns<Evidence[]>(),
});

/** A sheet can be larger than a request, so its rows wait in a file of this name, in the folder `imports`. */
export const importRequest = declareCommand({
  ...internal,
  name: 'ref import',
  fields: { staged: text, ...projectFields },
  result: returns<{ added: number; unchanged: number }>(),
});
