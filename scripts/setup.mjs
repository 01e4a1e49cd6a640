// Brings a checkout up to date: dependencies from the lockfile, then the bundle from the sources.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const PNPM = 'pnpm@10.34.9';
const root = fileURLToPath(new URL('..', import.meta.url));

function fingerprint(files, salt = '') {
  const hash = createHash('sha256').update(salt);
  for (const file of files) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

async function whenChanged(stampFile, stamp, work) {
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === stamp) return;
  await work();
  writeFileSync(stampFile, stamp);
}

function filesIn(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (entry.name === 'node_modules' || entry.name.endsWith('.test.ts')) return [];
    return entry.isDirectory() ? filesIn(join(folder, entry.name)) : [join(folder, entry.name)];
  });
}

function pnpm(command) {
  // A module that has to be compiled must fit this Node, whichever one npm's settings name.
  const prefix = join(process.execPath, '..', '..');
  const headers = existsSync(join(prefix, 'include/node/node.h')) ? { npm_config_nodedir: prefix } : {};
  const { status } = spawnSync(`npx --yes ${PNPM} ${command}`, {
    cwd: root,
    shell: true,
    // Standard output belongs to the command that the user asked for.
    stdio: ['ignore', 2, 2],
    env: { ...process.env, ...headers, CI: 'true' },
  });
  if (status !== 0) process.exit(status ?? 1);
}

function install() {
  pnpm('install --frozen-lockfile');
  // After a change of Node, pnpm keeps the build that it made for the last one.
  const { status } = spawnSync(process.execPath, ['-e', "require('better-sqlite3')(':memory:')"], { cwd: root });
  if (status !== 0) pnpm('rebuild better-sqlite3');
}

async function rebundle() {
  const { bundle } = await import('./bundle.mjs');
  rmSync(join(root, 'dist'), { recursive: true, force: true });
  await bundle(join(root, 'dist'));
}

const lockfile = readFileSync(join(root, 'pnpm-lock.yaml'), 'utf8');
const dependencies = fingerprint([], `${process.versions.modules}${lockfile}`);
await whenChanged(join(root, 'node_modules', '.acca-stamp'), dependencies, install);

const sources = ['machines', 'packages', 'scripts'].flatMap((folder) => filesIn(join(root, folder)));
await whenChanged(
  join(root, 'dist', '.stamp'),
  fingerprint([...sources, join(root, 'package.json')], dependencies),
  rebundle,
);
