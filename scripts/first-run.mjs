import { createHash } from 'node:crypto';
import { accessSync, constants, existsSync, mkdirSync, statSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));

function isWritable(folder) {
  try {
    accessSync(folder, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** For a package that another user installed: a folder of our own that sees the same native modules. */
function cacheFolder() {
  const install = createHash('sha256')
    .update(`${root}${statSync(root).ctimeMs}`)
    .digest('hex');
  const folder = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'acca', install.slice(0, 16));
  mkdirSync(join(folder, 'node_modules'), { recursive: true, mode: 0o700 });
  for (const name of ['better-sqlite3', 'node-pty']) {
    const link = join(folder, 'node_modules', name);
    const installed = dirname(createRequire(import.meta.url).resolve(`${name}/package.json`));
    if (!existsSync(link)) symlinkSync(installed, link, 'junction');
  }
  return folder;
}

/**
 * Returns the bundle's folder, building it if need be. Doing this at the first run, and not in an
 * install script, is what lets every way of installing work: npm runs a Git dependency's scripts
 * before it has installed the tools they need.
 */
export async function bundleOnce() {
  const target = join(isWritable(root) ? root : cacheFolder(), 'dist');
  if (!existsSync(target)) await (await import('./bundle.mjs')).bundle(target);
  return target;
}
