// Teammates share one account on a host, so each name has a token file of its own. An agent can pick any name, by
// --as or by a card's assignee, so it never reads by name: each session has a file too.
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { localCaller } from '@acca/platform/caller';
import { sha256 } from '@acca/platform/digest';
import { statePath } from '@acca/platform/paths';
import { replaceFile } from '@acca/platform/text-file';
import { authorOf } from '../project';
import { foldName } from './names';

interface Bearer {
  token?: string;
  as?: string;
}

const FOLDER = 'lead-tokens';

export function leadTokenFor(project: string, bearer: Bearer): string | undefined {
  const given = bearer.token || process.env.ACCA_LEAD_TOKEN;
  if (given || !existsSync(statePath(FOLDER))) return given || undefined;
  return readToken(ownPath(project, bearer));
}

export function keepLeadToken(project: string, bearer: Bearer, token: string, sharedWith: string | null): void {
  replaceFile(ownPath(project, bearer), token);
  if (sharedWith) replaceFile(sessionPath(project, sharedWith), token);
}

/** Leaves the file alone if a racing `take` has put a newer token there. */
export function forgetLeadToken(project: string, bearer: Bearer, token: string | undefined): void {
  const path = ownPath(project, bearer);
  if (readToken(path) === token) rmSync(path, { force: true });
}

function ownPath(project: string, bearer: Bearer): string {
  const caller = localCaller();
  if (caller.sessionId) return sessionPath(project, caller.sessionId);
  return tokenPath(project, 'name', foldName(authorOf(bearer, caller)));
}

function sessionPath(project: string, sessionId: string): string {
  return tokenPath(project, 'session', sessionId);
}

function tokenPath(...owner: string[]): string {
  return statePath(FOLDER, sha256(JSON.stringify(owner)).slice(0, 32));
}

function readToken(path: string): string | undefined {
  return existsSync(path) ? readFileSync(path, 'utf8').trim() : undefined;
}
