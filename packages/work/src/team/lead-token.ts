import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { localCaller } from '@acca/platform/daemon-client';
import { makePrivateFolder, statePath } from '@acca/platform/paths';
import { sha256 } from './digest';

interface Bearer {
  token?: string;
  as?: string;
}

const FOLDER = 'lead-tokens';

export function leadTokenFor(project: string, bearer: Bearer): string | undefined {
  const given = bearer.token || process.env.ACCA_LEAD_TOKEN;
  if (given || !existsSync(statePath(FOLDER))) return given || undefined;
  const path = tokenPath(project, bearer);
  return existsSync(path) ? readFileSync(path, 'utf8').trim() : undefined;
}

export function keepLeadToken(project: string, bearer: Bearer, token: string): void {
  const path = tokenPath(project, bearer);
  makePrivateFolder(dirname(path));
  writeFileSync(`${path}.${process.pid}`, token, { mode: 0o600 });
  renameSync(`${path}.${process.pid}`, path);
}

/** Leaves the file alone if a racing `take` has put a newer token there. */
export function forgetLeadToken(project: string, bearer: Bearer, token: string | undefined): void {
  const path = tokenPath(project, bearer);
  if (existsSync(path) && readFileSync(path, 'utf8').trim() === token) rmSync(path, { force: true });
}

// Teammates share one account on a host, so each name has a file of its own.
function tokenPath(project: string, bearer: Bearer): string {
  return statePath(FOLDER, sha256(JSON.stringify([project, bearer.as ?? localCaller().name])).slice(0, 32));
}
