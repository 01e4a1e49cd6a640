import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { shellCommand } from '@acca/platform/executables';
import { ACCA, ROOT, type Sandbox } from './sandbox';

/** Where .ci/tools/ops.sh puts what Debian does not package. */
export const OPS_TOOLS = join(ROOT, '.tools/ops/bin');

export function writeScript(path: string, body: string): string {
  writeFileSync(path, `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  return path;
}

export function writeAccaScript(folder: string): string {
  return writeScript(join(folder, 'acca'), `exec ${shellCommand([process.execPath, ACCA])} "$@"`);
}

/** A folder at the front of the sandbox's PATH. */
export function programsOf(sandbox: Sandbox): string {
  const folder = sandbox.folder('programs');
  if (!sandbox.env.PATH?.includes(folder)) sandbox.env.PATH = `${folder}:${sandbox.env.PATH}`;
  return folder;
}
