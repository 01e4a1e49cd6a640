import { isDeepStrictEqual } from 'node:util';
import { AccaError, usageError } from '@acca/protocol/errors';
import type { TeamEvent } from '@acca/protocol/events/team';
import type { Caller } from '@acca/protocol/wire';
import type { Database } from '@acca/store/database';
import type { Daemon } from '@acca/supervisor/daemon';

/** One transaction on a project's record. */
export interface Write {
  db: Database;
  project: string;
  caller: Caller;
  now: number;
  publish(event: TeamEvent): void;
}

export function transact<Result>({ db, bus }: Daemon, project: string, caller: Caller, work: (write: Write) => Result) {
  const publish = (event: TeamEvent): void => void bus.publish({ actor: caller.name, event });
  return bus.transaction(() => work({ db, project, caller, now: Date.now(), publish }));
}

/** An id appears in the audit trail and in suggested commands, so it holds nothing that needs quoting. Case is dropped. */
export function checkedId(id: string, option: string): string {
  if (/^[a-z\d][\w.-]{0,63}$/i.test(id)) return id.toLowerCase();
  throw usageError(`${option} takes up to 64 letters, digits, dots, dashes and underscores. Choose another.`);
}

export function filledIn(text: string, what: string): string {
  const trimmed = text.replace(/\r\n/g, '\n').trim();
  if (trimmed === '') throw usageError(`${what} is empty. Give some text.`);
  return trimmed;
}

/** Reads repeated `KEY=VALUE` options. */
export function pairsOf(items: string[], option: string, example: string): [string, string][] {
  const pairs = items.map((item): [string, string] => {
    const at = item.indexOf('=');
    const [key, value] = at === -1 ? [] : [item.slice(0, at).trim(), item.slice(at + 1).trim()];
    if (!key || !value) throw usageError(`${option} takes a name, = and a value, as in: ${option} ${example}`);
    return [key, value];
  });
  if (new Map(pairs).size < pairs.length) throw usageError(`${option} names one thing twice. Give each once.`);
  return pairs;
}

/** A record never changes: writing it again is a no-op, and other content under its id is refused. */
export function isRepeat<Content extends object>(
  stored: NoInfer<Content> | null,
  content: Content,
  record: string,
  remedy: string,
): boolean {
  if (!stored) return false;
  const differing = (Object.keys(content) as (keyof Content & string)[]).find(
    (key) => !isDeepStrictEqual(stored[key], content[key]),
  );
  if (differing)
    throw new AccaError(`${record} exists with other content (${differing}). It cannot change: ${remedy}.`);
  return true;
}
