// Copied into the bundle as each program's entry. It runs `NAME-main.cjs` and its chunks from V8's code cache, which
// saves a third of a short command's time. Node has this built in only from version 22.
const { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } = require('node:fs');
const { basename, join } = require('node:path');
const { Script } = require('node:vm');

const program = basename(__filename, '.cjs');

// A cache holds the functions that a run has called, so each command has its own.
const command = (program === 'cli' && /^[a-z-]{1,16}$/.exec(process.argv[2] ?? '')?.[0]) || program;
const cacheFolder = join(__dirname, 'cache', `${process.versions.v8}-${command}`);

const modules = new Map();
const uncached = new Map();

function load(name) {
  if (!name.startsWith('./')) return require(name);
  if (!modules.has(name)) run(name, join(__dirname, name), join(cacheFolder, `${name}.bin`));
  return modules.get(name).exports;
}

function run(name, filename, cachePath) {
  const cachedData = existsSync(cachePath) ? readFileSync(cachePath) : undefined;
  const source = `(function (exports, require, module, __filename, __dirname) {${readFileSync(filename, 'utf8')}\n})`;
  const script = new Script(source, { filename, cachedData });
  if (!cachedData || script.cachedDataRejected) uncached.set(cachePath, script);
  const module = { exports: {} };
  modules.set(name, module);
  script.runInThisContext()(module.exports, load, module, filename, __dirname);
}

process.once('exit', (code) => {
  if (code !== 0 || uncached.size === 0 || !existsSync(__filename)) return;
  try {
    mkdirSync(cacheFolder, { recursive: true });
    for (const [path, script] of uncached) {
      // V8 trusts the bytes, so they appear whole or not at all.
      writeFileSync(`${path}.${process.pid}`, script.createCachedData(), { flush: true });
      renameSync(`${path}.${process.pid}`, path);
    }
  } catch {
    // The bundle is another user's, or the disk is full. The next run is just as right without it.
  }
});

load(`./${program}-main.cjs`);
