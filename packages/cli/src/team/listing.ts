import { LIST_PAGE } from '@acca/protocol/commands/knowledge';
import type { Batch } from '@acca/protocol/team';
import { printable } from '@acca/protocol/text';
import { formatLocalTime } from '@acca/protocol/time';
import { describeBatch } from '@acca/work/team/evidence-text';
import { paint, print, printJson, wrap } from '../output';

interface Listing<Item> {
  /** The items' name in JSON. */
  name: string;
  read(limit: number): Item[];
  lines(item: Item): string[];
  empty: string;
  /** Which end of a long list is shown. */
  keeps: 'first' | 'last';
}

/** Prints a page of a list, or all of it, and says when there is more. */
export function printListing<Item>({ all, json }: { all?: boolean; json?: boolean }, listing: Listing<Item>): void {
  const { name, read, lines, empty, keeps } = listing;
  const found = read(all ? Number.MAX_SAFE_INTEGER : LIST_PAGE + 1);
  const more = !all && found.length > LIST_PAGE;
  const items = !more ? found : keeps === 'first' ? found.slice(0, -1) : found.slice(1);
  if (json) return printJson({ [name]: items, more });
  const rest = more ? [`These are the ${keeps} ${LIST_PAGE}. For the rest, add --all.`] : [];
  print((items.length === 0 ? wrap(empty) : [...items.flatMap(lines), ...rest]).join('\n'));
}

export function heading(id: string, facts: (string | false | null)[]): string[] {
  const [first = '', ...rest] = wrap(`${id}: ${facts.filter(Boolean).join(', ')}`);
  return [paint('bold', first), ...rest];
}

/** Someone's text under a heading. The indent keeps it from passing for a line of acca's own. */
export function indented(text: string): string[] {
  return printable(text)
    .split('\n')
    .flatMap((line) => wrap(line, /^ */.exec(`  ${line}`)?.[0].slice(0, 20)))
    .map((line) => line.trimEnd());
}

export function when(iso: string): string {
  return formatLocalTime(Date.parse(iso), Date.now());
}

export function batchLines(batch: Batch): string[] {
  const [title, ...facts] = describeBatch(batch);
  return [...wrap(title), ...facts.flatMap((fact) => wrap(fact, '  '))];
}
