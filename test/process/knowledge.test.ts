import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { forThisTest } from '../support/per-test';
import { TeamSandbox } from '../support/team';

const AS_AGENT = { env: { ACCA_SESSION: 'nosuch' } };

describe('notes', () => {
  it('keep their source, commit, approval and corrections, and never change', async () => {
    const box = forThisTest(new TeamSandbox());
    const lesson = ['note', 'lesson', 'The cache lies', '--id', 'cache', '--source', 'build.log', '--commit', 'HEAD'];
    expect(await box.json(lesson)).toMatchObject({ added: true });
    expect(await box.json(lesson)).toMatchObject({ added: false });
    expect(await box.refusal(['note', 'lesson', 'Other', '--id', 'cache'])).toContain('--corrects cache');
    const { id } = await box.json(['note', 'lesson', '-', '--corrects', 'cache'], { stdin: 'Only on NFS\r\n' });
    expect(await box.refusal(['note', 'lesson', 'Again', '--corrects', 'cache'])).toContain(`--corrects ${id}`);
    await box.ok(['note', 'decision', 'Ship', '--approved', '--as', 'one']);
    await box.ok(['daemon', 'stop']);
    expect((await box.json(['note'])).notes).toMatchObject([
      { id: 'cache', text: 'The cache lies', source: 'build.log', commit: box.firstCommit, correctedBy: id },
      { id, text: 'Only on NFS', corrects: 'cache', correctedBy: null },
      { kind: 'decision', approvedBy: 'one' },
    ]);
    expect((await box.json(['note', 'decision'])).notes).toHaveLength(1);
  });

  it('refuse what does not exist, and an approval or its undoing by an agent', async () => {
    const box = forThisTest(new TeamSandbox());
    expect(await box.refusal(['note', 'lesson', 'x', '--commit', 'f'.repeat(40)])).toContain('has no commit');
    expect(await box.refusal(['note', 'lesson', 'x', '--corrects', 'none'])).toContain('no note none');
    expect(await box.refusal(['note', 'decision', 'x', '--approved'], 1, AS_AGENT)).toContain('your own terminal');
    const { id } = await box.json(['note', 'decision', 'Ship', '--approved']);
    expect(await box.refusal(['note', 'decision', 'No', '--corrects', id], 1, AS_AGENT)).toContain('your own terminal');
    expect((await box.json(['note'])).notes).toHaveLength(1);
  });
});

it('an id matches in any letter case', async () => {
  const box = forThisTest(new TeamSandbox());
  await box.ok(['note', 'decision', 'Ship', '--id', 'D1']);
  expect(await box.json(['note', 'decision', 'Wait', '--corrects', 'D1'])).toMatchObject({ corrects: 'd1' });
  expect(await box.refusal(['rule', 'add', 'Say done', '--id', 'Closing'])).toContain('--replace');
  await box.ok(['ref', 'add', 'Knuth84', '--title', 'T', '--source', 'S']);
  expect(await box.json(['ref', 'record', 'knuth84', 'read'])).toMatchObject({ key: 'Knuth84' });
  const stdin = 'id,title,url\nrfc,T,S\nRFC,Other,S';
  expect(await box.refusal(['ref', 'import', '-'], 1, { stdin })).toContain('Line 3: "RFC" is on line 2');
});

describe('rules', () => {
  it('are kept once, by scope and audience', async () => {
    const box = forThisTest(new TeamSandbox());
    const other = ['-C', box.folder('other')];
    const texts = async (...args: string[]) =>
      (await box.json(['rule', 'export', ...args])).rules.map(({ text }: { text: string }) => text);
    const { id } = await box.json(['rule', 'add', 'Use tabs', '--for', 'Workers']);
    expect(await box.json(['rule', 'add', 'Use tabs', '--for', 'worker'])).toEqual({ id, added: false });
    await box.ok(['rule', 'add', 'No secrets', '--global', '--id', 'secrets']);
    await box.ok(['rule', 'add', 'Say done', '--id', 'closing', '--replace']);
    expect(await box.refusal(['rule', 'add', 'Use spaces', '--id', id])).toContain('--replace');
    await box.ok(['rule', 'add', 'Use spaces', '--id', id, '--replace']);
    expect(await texts('--for', 'worker')).toEqual(['No secrets', 'Use spaces', 'Say done']);
    expect(await texts('--for', 'controller')).toEqual(['No secrets']);
    expect(await texts(...other)).toEqual(['No secrets', expect.stringContaining('Your last message')]);
    expect(await box.refusal(['rule', 'remove', 'secrets'])).toContain('--global');
    await box.ok(['rule', 'remove', 'secrets', '--global']);
    expect(await texts('--for', 'controller')).toEqual([]);
    expect(await box.refusal(['rule', 'add', 'Anything goes'], 1, AS_AGENT)).toContain('your own terminal');
  });

  it('show how a mirror has drifted, whatever surrounds it and however it was saved', async () => {
    const box = forThisTest(new TeamSandbox());
    await box.ok([
      'rule',
      'add',
      'Use tabs',
      '--id',
      'tabs',
      '--attach',
      box.write('policy.md', '\ufeffLong\r\npolicy'),
    ]);
    const mirror = await box.ok(['rule', 'export', '--for', 'worker']);
    expect(mirror).toMatch(/\(attachment (sha256:\w{12})\)[\s\S]*### Attachment \1\n\nLong\npolicy/);
    const check = (content: string) => box.acca(['rule', 'export', '--check', box.write('AGENTS.md', content)]);
    expect(await check(`\ufeff# Agents\n\n${mirror}\nMore text\n`.replaceAll('\n', ' \r\n'))).toMatchObject({
      code: 0,
    });
    const drifted = await check(mirror.replace('Use tabs', 'Use spaces'));
    expect(drifted.code).toBe(1);
    expect(drifted.stdout).toMatch(/\n- - \[tabs\] Use spaces.*\n\+ - \[tabs\] Use tabs.*\n$/);
    expect(await check('# Agents\n')).toMatchObject({ code: 1, stdout: expect.stringContaining('+ - [tabs]') });
    expect(await box.refusal(['rule', 'export', '--check', 'none.md'])).toContain('no such file');
  });

  it('bring a drifted mirror up to date by the command that the check names, through a link too', async () => {
    const box = forThisTest(new TeamSandbox());
    const path = box.write('AGENTS.md', '# Agents');
    symlinkSync(path, join(box.project, 'CLAUDE.md'));
    await box.ok(['rule', 'export', '--for', 'worker', '--write', 'AGENTS.md']);
    await box.ok(['rule', 'add', 'Use tabs']);
    const remedy = (await box.refusal(['rule', 'export', '--check', 'CLAUDE.md'])).split(': acca ')[1] ?? '';
    await box.ok(remedy.trim().split(' '));
    expect(readFileSync(path, 'utf8')).toBe(`# Agents\n\n${await box.ok(['rule', 'export', '--for', 'worker'])}`);
    expect(await box.json(['rule', 'export', '--write', 'AGENTS.md'])).toMatchObject({ changed: false });
    expect(await box.refusal(['rule', 'export', '--write', 'no/folder.md'])).toContain('cannot be written');
  });
});

describe('references', () => {
  const SHEET = 'id;Title;URL;Owner\r\nwal;=1+1;https://a.test;-\r\nrfc;"HTTP; café";@b;\r\n';

  it('are imported as candidates, keep their records, and survive a round trip', async () => {
    const box = forThisTest(new TeamSandbox());
    expect(await box.json(['ref', 'import', '-'], { stdin: SHEET })).toEqual({ added: 2, unchanged: 0 });
    expect(await box.refusal(['ref', 'record', 'wal', 'adopted'], 2)).toContain('--why');
    await box.ok(['ref', 'record', 'wal', 'read']);
    await box.ok(['ref', 'record', 'wal', 'adopted', '--why', 'Readers never block', '--as', 'one']);
    expect(await box.json(['ref', 'wal'])).toMatchObject({
      status: 'adopted',
      records: [{ status: 'read' }, { status: 'adopted', why: 'Readers never block', author: 'one' }],
    });
    await box.ok(['ref', 'export', 'out.csv']);
    const path = join(box.project, 'out.csv');
    const sheet = readFileSync(path, 'utf8');
    expect(sheet).toContain("wal,'=1+1,https://a.test,,,,,,,'-,adopted,Readers never block\r\n");
    expect(await box.json(['ref', 'import', path])).toEqual({ added: 0, unchanged: 2 });
    const other = ['-C', box.folder('other')];
    await box.ok(['ref', 'import', path, ...other]);
    expect((await box.json(['ref', ...other])).references).toMatchObject([
      { key: 'wal', title: '=1+1', extra: { Owner: '-' }, status: 'candidate' },
      { key: 'rfc', title: 'HTTP; café', source: '@b', status: 'candidate' },
    ]);
    expect(await box.refusal(['ref', 'export', path, ...other])).toContain('never overwrites');
    expect(readFileSync(path, 'utf8')).toBe(sheet);
    expect(await box.refusal(['ref', 'export', 'out.xlsx'], 2)).toContain('ends in .csv');
  });

  it('are imported all or not at all, and a refusal names the line', async () => {
    const box = forThisTest(new TeamSandbox());
    await box.ok(['ref', 'add', 'wal', '--title', 'WAL', '--source', 'S']);
    const refusal = (rows: string) =>
      box.refusal(['ref', 'import', '-'], 1, { stdin: `id,title,url\nnew,T,S\n${rows}` });
    expect(await refusal('wal,Other,S')).toContain('Line 3: "wal" is stored with another title');
    expect(await refusal('\nnew,T,Other')).toContain('Line 4: "new" is on line 2 with another source');
    expect(await refusal('bad,T,')).toContain('Line 3: The source is empty');
    expect((await box.json(['ref'])).references).toMatchObject([{ key: 'wal', title: 'WAL' }]);
    await box.ok(['ref', 'add', 'rfc', '--title', 'HTTP', '--source', 'S', '--version', '1.1']);
    expect(await box.json(['ref', 'rfc'])).toMatchObject({ version: '1.1' });
    expect(readdirSync(join(box.state, 'imports'))).toEqual([]);
  });

  it('come in by the ten thousand, and a sheet past the limit is refused', async () => {
    const box = forThisTest(new TeamSandbox());
    const rows = Array.from({ length: 10_000 }, (_, index) => `r${index},${'long '.repeat(100)},S`);
    expect(await box.json(['ref', 'import', '-'], { stdin: `id,title,url\n${rows.join('\n')}` })).toMatchObject({
      added: 10_000,
    });
    expect(await box.json(['ref'])).toMatchObject({ references: { length: 50 }, more: true });
    expect((await box.ok(['ref', 'export', '-'])).split('\r\n')).toHaveLength(10_002);
    expect(await box.refusal(['ref', 'import', '-'], 2, { stdin: 'x'.repeat(17 * 2 ** 20) })).toContain('larger than');
  });
});
