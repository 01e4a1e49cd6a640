// Teammates share one account on a host, so each name has a token file of its own. An agent can pick any name, by
// --as or by a card's assignee, so it never reads by name: each session has a file too.
import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { localCaller } from '@acca/platform/daemon-client';
import { makePrivateFolder, statePath } from '@acca/platform/paths';
import { authorOf } from '../project';
import { sha256 } from './digest';
import { foldName } from './names';

interface Bearer {
  token?: string;
  as?: string;
}

const FOLDER = 'lead-tokens';

export function leadTokenFor(project: string, bearer: Bearer): string | undefined {
  const given = bearer.token || process.env.ACCA_LEAD_TOKEN;
  if (given || !existsSync(statePath(FOLDER))) return given || undefined;
  const { sessionId } = localCaller();
  return readToken(sessionId ? sessionPath(project, sessionId) : namePath(project, bearer));
}

/** A lease that an agent took is also kept under its name, with which a person can release it. */
export function keepLeadToken(project: string, bearer: Bearer, token: string, sharedWith: string | null): void {
  makePrivateFolder(statePath(FOLDER));
  for (const path of [...ownPaths(project, bearer), ...(sharedWith ? [sessionPath(project, sharedWith)] : [])]) {
    writeFileSync(`${path}.${process.pid}`, token, { mode: 0o600 });
    renameSync(`${path}.${process.pid}`, path);
  }
}

/** Leaves a file alone if a racing `take` has put a newer token there. */
export function forgetLeadToken(project: string, bearer: Bearer, token: string | undefined): void {
  for (const path of ownPaths(project, bearer)) if (readToken(path) === token) rmSync(path, { force: true });
}

function ownPaths(project: string, bearer: Bearer): string[] {
  const { sessionId } = localCaller();
  return [namePath(project, bearer), ...(sessionId ? [sessionPath(project, sessionId)] : [])];
}

function namePath(project: string, bearer: Bearer): string {
  return tokenPath(project, 'name', foldName(authorOf(bearer, localCaller())));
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
