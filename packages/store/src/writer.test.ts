import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';
import { listBackups } from './backups';
import { openSqlite } from './database';

/** Opens the store as a release with one more migration would. */
async function upgrade(store: string, migrations: string, statement: string): Promise<void> {
  const journalPath = join(migrations, 'meta/_journal.json');
  const journal = JSON.parse(readFileSync(journalPath, 'utf8'));
  const last = journal.entries.at(-1);
  journal.entries.push({ ...last, when: last.when + 1, tag: `${last.tag}-next` });
  writeFileSync(journalPath, JSON.stringify(journal));
  writeFileSync(join(migrations, `${last.tag}-next.sql`), statement);
  vi.resetModules();
  vi.doMock('../migrations/meta/_journal.json', () => ({ default: journal }));
  (await import('./writer')).openWriter(store, migrations).$client.close();
}

test('the store is copied before each migration, and the last three copies are kept', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'acca-store-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [store, migrations] = [join(folder, 'acca.db'), join(folder, 'migrations')];
  cpSync(fileURLToPath(new URL('../migrations', import.meta.url)), migrations, { recursive: true });

  await upgrade(store, migrations, 'CREATE TABLE releases (number)');
  expect(listBackups(store)).toEqual([]);
  for (const number of [1, 2, 3, 4]) await upgrade(store, migrations, `INSERT INTO releases VALUES (${number})`);

  const releasesIn = (path: string) => openSqlite(path, {}).prepare('SELECT max(number) FROM releases').pluck().get();
  expect([...listBackups(store).map(({ path }) => releasesIn(path)), releasesIn(store)]).toEqual([1, 2, 3, 4]);
});
