import { isDeepStrictEqual } from 'node:util';
import { AccaError } from '@acca/protocol/errors';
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
