import { declareCommand, LOCAL, OWNER, returns } from '../command';
import { AUDIENCES, NOTE_KINDS, type Note, REFERENCE_STATUSES } from '../team';
import { projectFields } from './work';

export const MAX_NOTE_LENGTH = 20_000;
export const MAX_ATTACHMENT_LENGTH = 60_000;

export const LIST_PAGE = 50;

export const allField = { kind: 'flag', short: 'a', help: `list them all, not only ${LIST_PAGE}` } as const;

const group = 'Team and knowledge';
const globalField = { kind: 'flag', short: 'g', help: 'the rule is for every project' } as const;
const keyField = { kind: 'text', positional: true, required: true, help: "the reference's id" } as const;

export const noteCommand = declareCommand({
  name: 'note',
  group,
  summary: 'keep a lesson or a decision, or list them',
  details: `A note never changes. To correct one, add another with --corrects.

Examples:
  acca note lesson "The cache hides stale builds" --source build.log
  acca note decision "Ship without the Windows run" --approved`,
  fields: {
    kind: { kind: 'text', positional: true, choices: NOTE_KINDS, help: 'the kind of note' },
    text: {
      kind: 'text',
      positional: true,
      maxLength: MAX_NOTE_LENGTH,
      help: 'the note, or - to read stdin; leave it out to list',
    },
    source: { kind: 'text', help: 'where it comes from' },
    approved: { kind: 'flag', help: 'you approve this decision', mcp: false },
    commit: { kind: 'text', help: 'the commit that it is about' },
    corrects: { kind: 'text', placeholder: 'id', help: 'the note that this one corrects' },
    id: { kind: 'text', help: 'an id of your own, which makes a retry safe' },
    all: allField,
    ...projectFields,
  },
  callers: LOCAL,
  mcp: true,
  result: returns<Note & { added: boolean }>(),
});

export const ruleCommand = declareCommand({
  name: 'rule',
  group,
  summary: 'list or change the rules that go with every dispatch',
  fields: projectFields,
  callers: LOCAL,
});

export const ruleAddCommand = declareCommand({
  name: 'rule add',
  group,
  summary: 'add a rule, or replace one',
  fields: {
    text: {
      kind: 'text',
      positional: true,
      required: true,
      maxLength: MAX_NOTE_LENGTH,
      help: 'the rule, or - to read stdin',
    },
    for: { kind: 'list', placeholder: 'audience', help: `${AUDIENCES.join(', ')}; repeat for more (default: all)` },
    global: globalField,
    id: { kind: 'text', help: 'an id of your own' },
    replace: { kind: 'flag', help: 'replace the rule with that id' },
    attach: {
      kind: 'text',
      placeholder: 'file',
      maxLength: MAX_ATTACHMENT_LENGTH,
      help: 'a long policy that goes with it',
    },
    ...projectFields,
  },
  callers: OWNER,
  result: returns<{ id: string; added: boolean }>(),
});

export const ruleRemoveCommand = declareCommand({
  name: 'rule remove',
  group,
  summary: 'take a rule out of force',
  fields: {
    id: { kind: 'text', positional: true, required: true, help: "the rule's id" },
    global: globalField,
    ...projectFields,
  },
  callers: OWNER,
  result: returns<{ id: string }>(),
});

export const ruleExportCommand = declareCommand({
  name: 'rule export',
  group,
  summary: 'print the rules as Markdown, or keep a mirror of them',
  details: `Examples:
  acca rule export --for worker --write AGENTS.md
  acca rule export --check AGENTS.md`,
  fields: {
    for: { kind: 'text', placeholder: 'audience', help: `only the rules for one of: ${AUDIENCES.join(', ')}` },
    write: { kind: 'text', placeholder: 'file', help: 'put them in this file, and keep its other text' },
    check: { kind: 'text', placeholder: 'file', help: 'show how the file has drifted, and exit 1 if it has' },
    ...projectFields,
  },
  callers: LOCAL,
});

export const refCommand = declareCommand({
  name: 'ref',
  group,
  summary: 'list or keep primary sources, and why one was adopted',
  fields: {
    key: { ...keyField, required: false, help: 'show this reference with its records' },
    all: allField,
    ...projectFields,
  },
  callers: LOCAL,
});

export const refAddCommand = declareCommand({
  name: 'ref add',
  group,
  summary: 'add a source as a candidate',
  fields: {
    key: keyField,
    title: { kind: 'text', required: true, help: 'its title' },
    source: { kind: 'text', required: true, help: 'its address, or where to find it' },
    kind: { kind: 'text', help: 'such as spec, paper or code' },
    version: { kind: 'text', help: 'its version or commit' },
    section: { kind: 'text', help: 'the part that matters' },
    platforms: { kind: 'text', help: 'where it holds' },
    topics: { kind: 'text', help: 'what it is about' },
    applicability: { kind: 'text', placeholder: 'text', help: 'how it bears on this project' },
    ...projectFields,
  },
  callers: LOCAL,
  result: returns<{ added: number; unchanged: number }>(),
});

export const refRecordCommand = declareCommand({
  name: 'ref record',
  group,
  summary: 'record that a source was read, adopted or rejected',
  details: 'Example:\n  acca ref record wal adopted --why "Readers never block the writer"',
  fields: {
    key: keyField,
    status: { kind: 'text', positional: true, required: true, choices: REFERENCE_STATUSES, help: 'what became of it' },
    why: { kind: 'text', placeholder: 'text', help: 'the reason; needed to adopt or reject' },
    ...projectFields,
  },
  callers: LOCAL,
  result: returns<{ key: string; status: string; why: string | null }>(),
});

export const refImportCommand = declareCommand({
  name: 'ref import',
  group,
  summary: 'add the sources in a CSV sheet, all or none',
  details: `Columns: reference_id (or key, id), title, source (or url); optional kind,
version, section, platforms, topics, applicability. Other columns are kept.`,
  fields: {
    file: { kind: 'text', positional: true, required: true, help: 'the sheet, or - to read stdin' },
    ...projectFields,
  },
  callers: LOCAL,
});

export const refExportCommand = declareCommand({
  name: 'ref export',
  group,
  summary: 'write the sources to a new CSV file',
  fields: {
    file: { kind: 'text', positional: true, required: true, help: 'a file that does not exist yet, or - for stdout' },
    ...projectFields,
  },
  callers: LOCAL,
});
