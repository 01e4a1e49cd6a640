import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { log, logPath } from './log-file';
import { foldersFor } from './paths';
import { factsFromPs } from './processes';
import { lastingPathOf } from './service/install';

test('the log rotates into a bounded number of files, each of whole JSON lines', () => {
  const home = mkdtempSync(join(tmpdir(), 'acca-log-'));
  onTestFinished(() => rmSync(home, { recursive: true }));
  vi.stubEnv('ACCA_HOME', home);
  for (let count = 1; count <= 21; count++) log('warn', 'x'.repeat(300_000), { count });
  const counts = (age: number) =>
    readFileSync(logPath(age), 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).count);
  expect(readdirSync(home)).toHaveLength(4);
  expect([counts(3), counts(0)]).toEqual([[9, 10, 11, 12], [21]]);
});

test.each([
  ['linux', { XDG_STATE_HOME: '/state' }, '/state/acca', '/me/.config/acca'],
  ['darwin', {}, '/me/Library/Application Support/acca', '/me/Library/Application Support/acca'],
  ['win32', { APPDATA: '/roaming' }, '/me/AppData/Local/acca', '/roaming/acca'],
  ['win32', { ACCA_HOME: '/all' }, '/all', '/all'],
] as const)('on %s with %j, files go to the usual folders', (platform, env, state, config) => {
  expect(foldersFor(env, platform, '/me')).toEqual({ state, config });
});

test.runIf(existsSync('/bin/ps'))('ps tells what /proc would, for macOS', () => {
  expect(factsFromPs(process.pid)).toMatchObject({
    state: expect.stringMatching(/^[RSDU]$/),
    group: expect.toSatisfy(Number.isInteger),
    startToken: expect.stringMatching(/^\w{3}-\w{3}-\d+-[\d:]{8}-\d{4}$/),
  });
  expect(() => factsFromPs(2 ** 30)).toThrow();
});

test("the service runs Node through a link that outlasts an update, but not through one shell's", () => {
  const root = mkdtempSync(join(tmpdir(), 'acca-node-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const chosen = ['homebrew', 'fnm_multishells'].map((name) => {
    mkdirSync(join(root, name));
    symlinkSync(process.execPath, join(root, name, 'node'));
    return lastingPathOf(process.execPath, { PATH: join(root, name) });
  });
  expect(chosen).toEqual([join(root, 'homebrew/node'), process.execPath]);
});
