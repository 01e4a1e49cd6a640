import { chmodSync, cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'rolldown';

const root = fileURLToPath(new URL('..', import.meta.url));
const require = createRequire(import.meta.url);

/** Each program that acca starts, by the name of its file in the bundle. */
const PROGRAMS = {
  cli: 'packages/cli/src/main.ts',
  daemon: 'packages/cli/src/daemon-main.ts',
  host: 'packages/host/src/main.ts',
  hook: 'packages/host/src/hook-main.ts',
  simulated: 'packages/agents/src/simulated/main.ts',
};

/** Each page of packages/web. It is served with its script and style inside it. */
const PAGES = ['monitor', 'inspector'];
const pageSources = join(root, 'packages/web/src/pages');

/** These are large, and start often enough to gain from a code cache. */
const CACHED = ['cli', 'host'];

/** Native code stays where the package manager built it. better-sqlite3 13 finds its own by its files' location. */
const isSqliteMovable = 'bindings' in require('better-sqlite3/package.json').dependencies;
const EXTERNAL = ['node-pty', isSqliteMovable ? /\.node$/ : /^better-sqlite3$/];

/** What two libraries import, and what they get in its place. Each saves every command a few milliseconds. */
const STAND_INS = [
  // A search through a dozen folders for a file whose place is known.
  {
    importer: /better-sqlite3/,
    id: 'bindings',
    code: 'module.exports = () => require("better-sqlite3/build/Release/better_sqlite3.node");',
  },
  // Used only for subcommands that are programs of their own.
  { importer: /[\\/]commander[\\/]/, id: 'node:child_process', code: 'module.exports = {};' },
];

const standIns = {
  name: 'stand-ins',
  resolveId: {
    filter: { id: new RegExp(`^(${STAND_INS.map(({ id }) => id).join('|')})$`) },
    handler: (id, importer) =>
      STAND_INS.some((entry) => entry.id === id && entry.importer.test(importer)) ? `\0stand-in:${id}` : null,
  },
  load: {
    filter: { id: /stand-in:/ },
    handler: (id) => STAND_INS.find((entry) => id === `\0stand-in:${entry.id}`).code,
  },
};

const alias = {
  // Its manifest names an ES module that it does not ship.
  '@xterm/headless': require.resolve('@xterm/headless'),
  // Node's entry is CommonJS, from which unused operators cannot be dropped.
  rxjs: join(dirname(require.resolve('rxjs/package.json')), 'dist/esm/index.js'),
  '@acca/machines': join(root, 'machines/src'),
  ...Object.fromEntries(
    readdirSync(join(root, 'packages')).map((name) => [`@acca/${name}`, join(root, 'packages', name, 'src')]),
  ),
};

/** One build per program, so that none loads code that it shares with another but does not use. */
function bundleProgram(name, entry, dir) {
  const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const isCached = CACHED.includes(name);
  if (isCached) cpSync(join(root, 'scripts/cached-loader.cjs'), join(dir, `${name}.cjs`));
  return build({
    input: { [isCached ? `${name}-main` : name]: join(root, entry) },
    cwd: root,
    platform: 'node',
    external: EXTERNAL,
    plugins: [standIns],
    resolve: { alias },
    transform: { define: { ACCA_VERSION: JSON.stringify(version) } },
    checks: { ineffectiveDynamicImport: false },
    output: {
      dir,
      format: 'cjs',
      dynamicImportInCjs: false,
      entryFileNames: '[name].cjs',
      chunkFileNames: `${name}-[name]-[hash].cjs`,
    },
  });
}

function bundlePage(name, dir) {
  cpSync(join(pageSources, name, 'style.css'), join(dir, `${name}.css`));
  return build({
    input: join(pageSources, name, 'main.tsx'),
    cwd: root,
    platform: 'browser',
    resolve: { alias },
    // Set here, so that it holds wherever acca is installed.
    tsconfig: false,
    transform: { jsx: { runtime: 'automatic', importSource: 'preact' } },
    output: { file: join(dir, `${name}.js`), format: 'iife', minify: true },
  });
}

/** Builds the runnable product into `target`, which appears whole or not at all. */
export async function bundle(target) {
  mkdirSync(dirname(target), { recursive: true });
  const draft = mkdtempSync(`${target}-`);
  try {
    await Promise.all([
      ...Object.entries(PROGRAMS).map(([name, entry]) => bundleProgram(name, entry, draft)),
      ...PAGES.map((name) => bundlePage(name, join(draft, 'pages'))),
    ]);
    cpSync(join(pageSources, 'base.css'), join(draft, 'pages/base.css'));
    cpSync(join(root, 'packages/store/migrations'), join(draft, 'migrations'), { recursive: true });
    chmodSync(draft, 0o755);
    renameSync(draft, target);
  } catch (error) {
    rmSync(draft, { recursive: true, force: true });
    const lostTheRace = error.code === 'ENOTEMPTY' || error.code === 'EEXIST';
    if (!lostTheRace) throw error;
  }
}
