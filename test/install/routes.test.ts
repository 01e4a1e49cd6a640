import { execFile } from 'node:child_process';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { forThisTest } from '../support/per-test';
import { ROOT, Sandbox } from '../support/sandbox';

const sources = new Sandbox();
const repository = sources.folder('repository');
const prebuilds = sources.folder('prebuilds');
const specs = { tarball: '', git: `git+${pathToFileURL(repository)}` };

/** npm and Git get this machine's settings, such as its registry. acca never does. */
async function run(file: string, args: string[], cwd: string): Promise<string> {
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_local_prefix)/i.test(name)),
  );
  return (
    await promisify(execFile)(file, args, {
      cwd,
      env: { ...env, npm_config_better_sqlite3_local_prebuilds: prebuilds },
      maxBuffer: 1 << 26,
    })
  ).stdout;
}

/** Stands in for the download of better-sqlite3's binary, without which each route would compile it again. */
async function offerCompiledSqlite(): Promise<void> {
  const folder = join(ROOT, 'node_modules/better-sqlite3');
  const { version } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const name = `better-sqlite3-v${version}-node-v${process.versions.modules}-${process.platform}-${process.arch}.tar.gz`;
  await run('tar', ['czf', join(prebuilds, name), 'build/Release/better_sqlite3.node'], folder);
}

beforeAll(async () => {
  await offerCompiledSqlite();
  const files = await run('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], ROOT);
  for (const file of files.split('\0').filter((name) => name && existsSync(join(ROOT, name))))
    cpSync(join(ROOT, file), join(repository, file));
  const author = ['-c', 'user.name=acca', '-c', 'user.email=acca@localhost', '-c', 'commit.gpgsign=false'];
  for (const args of [
    ['init', '-q'],
    ['add', '-A'],
    [...author, 'commit', '-qm', 'The working tree'],
  ])
    await run('git', args, repository);
  const name = await run('npm', ['pack', '--silent', '--pack-destination', sources.root], repository);
  specs.tarball = join(sources.root, name.trim());
});
afterAll(() => sources.dispose());

it.concurrent.for([
  ['tarball', 'globally'],
  ['tarball', 'in a project'],
  ['git', 'globally'],
  ['git', 'in a project'],
] as const)('installed from the %s %s, acca demo works', async ([source, place], { expect, onTestFinished }) => {
  const box = new Sandbox();
  onTestFinished(() => box.dispose());
  writeFileSync(join(box.project, 'package.json'), '{"private":true}');
  const where = place === 'globally' ? ['--global', '--prefix', box.root] : [];
  await run('npm', ['install', '--no-audit', '--no-fund', ...where, specs[source]], box.project);
  const window = box.window(
    place === 'globally' ? join(box.root, 'bin/acca') : join(box.project, 'node_modules/.bin/acca'),
    ['demo', '--wait', '2s'],
  );
  expect({ code: await window.exited, text: window.text }).toEqual({
    code: 0,
    text: expect.stringContaining('RESUMED'),
  });
});

it('the tarball holds no build output, tests or fixtures', async () => {
  const box = forThisTest(new Sandbox());
  const names = (await run('tar', ['tzf', specs.tarball], box.root)).split('\n');
  expect(names).toContain('package/bin/acca.cjs');
  expect(names.filter((name) => /\/(dist|test|fixtures)\/|\.test\.ts$/.test(name))).toEqual([]);
});
