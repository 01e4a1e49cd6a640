import { accessSync, constants, existsSync, readdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { shellCommand } from '@acca/platform/executables';
import { statePath } from '@acca/platform/paths';
import { settingsPath } from '@acca/platform/settings/document';
import { settingsProblems } from '@acca/platform/settings/problems';
import { secretsPath } from '@acca/platform/settings/secrets';
import { failure, failureFrom, type Outcome, ok, skip } from './finding';

const OTHERS_ANY = 0o077;
const OTHERS_WRITE = 0o002;
const PRIVATE_ENTRY = /^(acca\..*|backups|hosts|imports|outbox|run|unconfirmed|workers)$/;

export function checkSettings(): Outcome[] {
  const problems = settingsProblems().map(failureFrom);
  if (problems.length > 0) return problems;
  return [ok(existsSync(settingsPath()) ? settingsPath() : 'No config.toml; the defaults apply.')];
}

export function checkPermissions(): Outcome[] {
  let nearest = statePath();
  while (!existsSync(nearest) && nearest !== dirname(nearest)) nearest = dirname(nearest);
  if (!isWritableFolder(nearest)) {
    return [
      failure(`${nearest} is not a folder that you can write to.`, 'Mend that, or set ACCA_HOME to one that is.'),
    ];
  }
  if (process.platform === 'win32') return [skip('Access lists are set when a folder is made, and not checked.')];
  const stored = nearest === statePath() ? readdirSync(nearest).filter((name) => PRIVATE_ENTRY.test(name)) : [];
  const problems = [
    ...[secretsPath(), ...stored.map((name) => statePath(name))].flatMap((path) => exposure(path, OTHERS_ANY)),
    ...[statePath(), settingsPath()].flatMap((path) => exposure(path, OTHERS_WRITE)),
  ];
  return problems.length > 0 ? problems : [ok('The store, sockets and secrets are yours alone.')];
}

function exposure(path: string, forbidden: number): Outcome[] {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return [];
  if (stats.uid !== process.getuid?.() && forbidden === OTHERS_ANY) {
    return [failure(`${path} belongs to another user.`, `Run: sudo chown -R "$USER" ${shellCommand([path])}`)];
  }
  return stats.mode & forbidden
    ? [failure(`${path} is open to other users.`, `Run: chmod go-rwx ${shellCommand([path])}`)]
    : [];
}

function isWritableFolder(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}
