import { writeFileSync } from 'node:fs';
import type { refCommand, refExportCommand } from '@acca/protocol/commands/knowledge';
import { usageError } from '@acca/protocol/errors';
import { OPTIONAL_COLUMNS } from '@acca/protocol/team';
import { printable } from '@acca/protocol/text';
import { isoTime } from '@acca/protocol/time';
import { openReader } from '@acca/store/database';
import { listReferences, type Reference, recordsOf, requireReference } from '@acca/work/team/references';
import { print, printJson, report } from '../output';
import type { Handler } from '../route';
import { fileFault } from './files';
import { heading, indented, printListing, when } from './listing';
import { rootOf } from './place';

const OTHER_FORMAT = /\.(xlsx?|ods|numbers|tsv|json|md|bib)$/i;

type View = ReturnType<typeof viewOf>;

export const show: Handler<typeof refCommand> = (input) => {
  const [db, project] = [openReader(), rootOf(input)];
  if (input.key === undefined) {
    return printListing(input, {
      name: 'references',
      read: (limit) => (db ? listReferences(db, project, limit).map(viewOf) : []),
      lines: summaryLines,
      empty: 'No references yet. Add one with acca ref add, or a sheet with: acca ref import FILE',
      keeps: 'first',
    });
  }
  const reference = requireReference(db, project, input.key);
  const view = viewOf(reference);
  const records = (db ? recordsOf(db, reference) : []).map(({ status, why, author, createdAt }) => {
    return { status, why, author, at: isoTime(createdAt) };
  });
  if (input.json) return printJson({ ...view, records });
  const cells = [...OPTIONAL_COLUMNS.map((column) => [column, view[column]]), ...Object.entries(view.extra)];
  const facts = [
    ...cells.filter(([, value]) => value).map(([column, value]) => `${column}: ${value}`),
    ...records.map(({ status, why, author, at }) => `${when(at)} ${status} by ${author}${why ? `: ${why}` : ''}`),
  ];
  print(...summaryLines({ ...view, why: null }), ...facts.flatMap(indented));
};

export const exportSheet: Handler<typeof refExportCommand> = async (input) => {
  const { file, json } = input;
  if (file === '-' && json) throw usageError('The sheet is CSV. For JSON, use: acca ref --all --json');
  if (OTHER_FORMAT.test(file)) throw usageError('An export is CSV. Give a name that ends in .csv.');
  const [db, project] = [openReader(), rootOf(input)];
  const references = db ? listReferences(db, project, Number.MAX_SAFE_INTEGER) : [];
  const sheet = (await import('@acca/work/team/sheet-writer')).writeSheet(references);
  if (file === '-') return void process.stdout.write(process.stdout.isTTY ? printable(sheet) : sheet);
  try {
    writeFileSync(file, sheet, { flag: 'wx' });
  } catch (error) {
    throw fileFault('written', file, error);
  }
  report(json, { file, exported: references.length }, `References written to ${file}: ${references.length}.`);
};

function viewOf({ key, details: { extra = [], ...cells }, status, why, author, createdAt }: Reference) {
  return { key, ...cells, extra: Object.fromEntries(extra), status, why, author, at: isoTime(createdAt) };
}

function summaryLines({ key, title, source, status, why }: View): string[] {
  return [...heading(key, [status]), ...[title, source, ...(why ? [`Why: ${why}`] : [])].flatMap(indented)];
}
