import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DAY } from '@acca/protocol/time';
import { STORE_VERSION } from '@acca/store/database';
import Sqlite from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { forThisTest } from '../support/per-test';
import type { Sandbox } from '../support/sandbox';
import { SimulatedSandbox } from '../support/simulated';

function sql(path: string, statement: string): unknown[] {
  const db = new Sqlite(path);
  const prepared = db.prepare(statement);
  const rows = prepared.reader ? prepared.pluck().all() : [prepared.run()];
  db.close();
  return rows;
}

async function endedSession(sandbox: SimulatedSandbox, name: string): Promise<void> {
  await sandbox.detached(['--name', name, 'simulated']);
  await sandbox.ok(['stop', name]);
  await sandbox.sessionWhere(({ hostId }) => hostId === null, name);
}

async function sessionNames(sandbox: Sandbox, ...options: string[]): Promise<string[]> {
  return (await sandbox.json(['status', ...options])).sessions.map(({ name }: { name: string }) => name).sort();
}

describe('acca backup', () => {
  test('copies a live store, restores it, and keeps what it replaced', async () => {
    const sandbox = forThisTest(new SimulatedSandbox());
    await endedSession(sandbox, 'before');
    const { path } = await sandbox.json(['backup', "it's my copy.db"]);
    expect(readdirSync(sandbox.project)).toEqual(["it's my copy.db"]);
    expect(statSync(path).mode & 0o777).toBe(0o600);
    expect((await sandbox.acca(['backup', path])).stderr).toContain('exists, and was left alone');
    expect((await sandbox.acca(['backup', 'copies/'])).stderr).toMatch(/no folder \S+copies\./);

    await endedSession(sandbox, 'after');
    const { kept } = await sandbox.json(['backup', '--restore', path]);
    expect(await sessionNames(sandbox, '--all')).toEqual(['before']);
    expect(sandbox.daemon()).not.toBeNull();
    await sandbox.ok(['backup', '--restore', kept]);
    expect(await sessionNames(sandbox, '--all')).toEqual(['after', 'before']);
  });

  test('refuses what is not an intact store of this acca, and changes nothing', async () => {
    const sandbox = forThisTest(new SimulatedSandbox());
    await sandbox.ok(['daemon', 'start']);
    const daemon = sandbox.daemon();
    const good = readFileSync((await sandbox.json(['backup'])).path);
    const file = (name: string, bytes: Buffer | string, statement?: string): string => {
      writeFileSync(join(sandbox.project, name), bytes);
      if (statement) sql(join(sandbox.project, name), statement);
      return name;
    };
    const refusals = {
      [file('empty', '')]: 'not an acca store',
      [file('text', 'words '.repeat(500))]: 'not an intact acca store',
      [file('cut', good.subarray(0, good.length / 2))]: 'not an intact acca store',
      [file('scrambled', Buffer.from(good).fill(7, good.length - 4096))]: /damaged|not an intact/,
      [file('foreign', '', 'PRAGMA user_version = 1')]: 'not an intact acca store',
      [file('newer', good, `PRAGMA user_version = ${STORE_VERSION + 1}`)]: 'newer acca',
      missing: 'There is no file',
    };
    for (const [name, cause] of Object.entries(refusals)) {
      const { code, stderr } = await sandbox.acca(['backup', '--restore', name]);
      expect([name, code, stderr]).toEqual([name, 1, expect.stringMatching(cause)]);
    }
    expect(sandbox.daemon()).toEqual(daemon);
    expect(readdirSync(sandbox.state).join()).not.toContain('restore-');
  });

  test('does not strand a running session, nor let an agent restore', async () => {
    const sandbox = forThisTest(new SimulatedSandbox());
    await sandbox.ok(['daemon', 'start']);
    const { path } = await sandbox.json(['backup']);
    await sandbox.detached(['--name', 'busy', 'simulated']);
    await sandbox.sees('process.started');
    expect((await sandbox.acca(['backup', '--restore', path])).stderr).toContain('acca stop busy');
    const asAgent = await sandbox.acca(['backup', '--restore', path], { env: { ACCA_SESSION: 'abc' } });
    expect(asAgent.stderr).toContain('inside a supervised session');
  });

  test('does not bring back the wait of a session that was stopped since', async () => {
    const sandbox = forThisTest(new SimulatedSandbox());
    await sandbox.startLimited(3600);
    await sandbox.reaches('WAITING');
    const { path } = await sandbox.json(['backup']);
    await sandbox.ok(['stop']);
    await sandbox.sessionWhere(({ hostId }) => hostId === null);
    await sandbox.ok(['backup', '--restore', path]);
    expect(sandbox.session()).toMatchObject({ state: 'exited', context: { reason: 'stopped' } });
    expect(sql(join(sandbox.state, 'acca.db'), 'SELECT kind FROM scheduled_jobs')).toEqual([]);
  });

  test('is followed by a status that is being watched', async () => {
    const sandbox = forThisTest(new SimulatedSandbox());
    await sandbox.ok(['daemon', 'start']);
    const { path } = await sandbox.json(['backup']);
    const window = sandbox.terminal(['status', '--watch']);
    await window.shows('No sessions');
    await sandbox.ok(['backup', '--restore', path]);
    await sandbox.detached(['--name', 'afterwards', 'simulated']);
    await window.shows('afterwards');
    expect(window.text).toMatch(/> afterwards +simulated/);
  });

  test('brings a wait back from under a destroyed store', async () => {
    const sandbox = forThisTest(new SimulatedSandbox());
    await sandbox.startLimited(3600);
    await sandbox.reaches('WAITING');
    const { path } = await sandbox.json(['backup']);
    // The host's signals go on past the backup.
    await sandbox.ok(['resume-now']);
    await sandbox.sees('reset.estimated', { count: 2 });
    await sandbox.ok(['daemon', 'stop']);
    const host = sandbox.session()?.hostProcess;
    writeFileSync(join(sandbox.state, 'acca.db'), 'ruined '.repeat(1000));
    expect(await sandbox.acca(['doctor'])).toMatchObject({ code: 1, stdout: expect.stringContaining('--restore') });

    const { kept } = await sandbox.json(['backup', '--restore', path]);
    expect(readFileSync(kept, 'utf8')).toMatch(/^ruined/);
    sandbox.allow();
    await sandbox.sees('reset.estimated', { count: 2 });
    await sandbox.ok(['resume-now']);
    expect((await sandbox.reaches('RESUMED')).hostProcess).toEqual(host);
  });
});

describe('the daemon', () => {
  test('takes one backup a day, and prunes only its own', async () => {
    const sandbox = forThisTest(new SimulatedSandbox());
    sandbox.configure('[backup]\nkeep = 2');
    await sandbox.ok(['daemon', 'start']);
    await sandbox.ok(['daemon', 'stop']);
    const store = join(sandbox.state, 'acca.db');
    for (const trigger of sql(store, "SELECT name FROM sqlite_schema WHERE type = 'trigger'"))
      sql(store, `DROP TRIGGER ${trigger}`);
    sql(store, `UPDATE events SET at = at - ${DAY}`);
    const old = ['01T000000.000Z-manual', '02T000000.000Z-daily', '03T000000.000Z-daily'].map(
      (end) => `acca-2020-01-${end}.db`,
    );
    for (const name of [...old, `${old[1]}.123.tmp`]) writeFileSync(join(sandbox.folder('acca/backups'), name), '');

    await sandbox.ok(['daemon', 'start']);
    await sandbox.sees('backup.taken');
    const names = readdirSync(join(sandbox.state, 'backups')).sort();
    expect(names).toEqual([old[0], old[2], expect.stringMatching(/-daily\.db$/)]);
    expect(sql(join(sandbox.state, 'backups', names[2] ?? ''), 'SELECT type FROM events')).toContain('daemon.stopped');
  });

  test('leaves a store from a newer acca untouched', async () => {
    const sandbox = forThisTest(new SimulatedSandbox());
    const store = join(sandbox.folder('acca'), 'acca.db');
    sql(store, `PRAGMA user_version = ${STORE_VERSION + 1}`);
    const before = readFileSync(store);
    for (const command of [['daemon', 'start'], ['status'], ['backup']]) {
      expect(await sandbox.acca(command)).toMatchObject({ code: 1, stderr: expect.stringContaining('newer acca') });
    }
    expect([readFileSync(store).equals(before), existsSync(join(sandbox.state, 'backups'))]).toEqual([true, false]);
  });
});

test('acca archive hides ended sessions until they are revived, and deletes nothing', async () => {
  const sandbox = forThisTest(new SimulatedSandbox());
  await Promise.all([
    endedSession(sandbox, 'one'),
    endedSession(sandbox, 'two'),
    sandbox.detached(['-n', 'open', 'simulated']),
  ]);
  expect(await sandbox.acca(['archive', 'open'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('acca stop open'),
  });
  expect(await sandbox.json(['archive', 'one'])).toEqual({ archived: 1 });
  expect(await sessionNames(sandbox)).toEqual(['open', 'two']);
  expect(await sandbox.json(['archive'])).toEqual({ archived: 1 });
  expect(await sessionNames(sandbox)).toEqual(['open']);
  expect(await sessionNames(sandbox, '--all')).toEqual(['one', 'open', 'two']);
  sandbox.terminal(['attach', 'one']);
  await sandbox.sessionWhere(({ archivedAt }) => archivedAt === null, 'one');
});
