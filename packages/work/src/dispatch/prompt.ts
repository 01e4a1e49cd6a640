import { sha256 } from '@acca/platform/digest';
import { printable } from '@acca/protocol/text';
import type { Card } from '@acca/protocol/work';
import type { Database } from '@acca/store/database';
import { audienceOf } from '../cards/worker-name';
import { rulesFor, rulesText } from '../team/rules';

/** The stored rules and card, verbatim, under fixed headings. */
export function promptFor(db: Database, card: Card): string {
  const sections = [
    ['Rules', rulesText(rulesFor(db, card.project, audienceOf(card)))],
    [`Card ${card.id}${card.title ? `: ${card.title}` : ''}`, card.text],
    ['Done when', card.done],
    ['Next', card.next],
    ['Files in scope', card.files.map((path) => `- ${path}`).join('\n')],
  ];
  const written = sections.flatMap(([heading, text]) => (text ? [`## ${heading}\n\n${text}`] : []));
  return printable(written.join('\n\n')).trim();
}

/** Changes with all that an approval covers: what the worker is told, what it may do, where, and on whose work. */
export function fingerprintOf(db: Database, card: Card): string {
  return sha256(JSON.stringify([promptFor(db, card), card.mode, card.worktree, card.after]));
}
