import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { parse } from 'smol-toml';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { SECRETS, SETTINGS } from './catalog';
import { settingsPath } from './document';
import { settingsProblems } from './problems';
import { readSection } from './read';
import { readSecrets, saveSecrets, secretsPath } from './secrets';
import { resumeSection } from './sessions';
import { withSetting } from './write';

beforeEach(() => {
  const home = mkdtempSync(join(tmpdir(), 'acca-settings-'));
  vi.stubEnv('ACCA_HOME', home);
  return () => rmSync(home, { recursive: true });
});

describe('config.toml', () => {
  test.each([
    ['# note\n[resume]\nstager = "1s"', 'line 3: resume.stager is not a setting. Did you mean resume.stagger?'],
    ['[Resume]\ntext = "x"', 'line 1: Resume.text is not a setting. Did you mean resume.text?'],
    ['keep_awake = true', 'line 1: keep_awake is not a setting. Did you mean power.keep_awake?'],
    ['[resume]\nidle_grace = "1m"', 'Did you mean sessions.idle_grace?'],
    ['[hosts."a.b"]\nshh = "x"', 'line 2: hosts."a.b".shh is not a setting. Did you mean hosts."a.b".ssh?'],
    ['[resume]\ntext = """\nstagger = 1\n"""\nstagger = 5', 'line 5: resume.stagger must be a span with its unit'],
    ['\npower = { keep_awake = "yes" }', 'line 2: power.keep_awake must be true or false, without quotes.'],
    ['[resume]\rtext = " "', 'line 2: resume.text must be text in quotes, and not empty.'],
    ['[[resume]]\ntext = "x"', 'line 1: resume must be a table, headed [resume].'],
    ['[telegram]\ntoken = "x"', 'as ACCA_TELEGRAM_TOKEN=VALUE'],
    ['[hosts.pc]\nfolder = "C:\\Users"', /line 2: .*'single quotes'/],
    ['[resume]\ntext = “x”', /line 2: .*straight quotes/],
    ['[power]\nkeep_awake = True', /line 2: .*Write it as keep_awake = true$/],
    ['[power]\nkeep_awake: no', /line 2: .*Write it as keep_awake = false$/],
    ['[resume]\nstagger = 5s', /line 2: .*Write it as stagger = "5s"$/],
    ['[power]\n[power]', /line 2: .*only once/],
    ['[hosts.box.example.com]\nssh = "x"', 'Did you mean hosts."box.example.com".ssh?'],
    [Buffer.from('\ufeff[resume]', 'utf16le'), 'Save it as UTF-8.'],
    [`[resume]\ntext = """${']\n'.repeat(100_000)}"""\noops = 1`, 'line 100003'],
    [`[resume]\ntext = '''[#\n"''''\noops = ['\\', "\\"]"] # [`, 'line 4'],
    ['#'.repeat(300_000), 'larger than 256 KiB'],
  ])('fault %# is named with its line and remedy', (text, problem) => {
    writeFileSync(settingsPath(), text);
    expect(settingsProblems()).toHaveLength(1);
    expect(settingsProblems()[0]).toMatch(problem);
  });

  test('a BOM and CRLF read like a clean file, and a wrong value costs only itself', () => {
    writeFileSync(settingsPath(), '\ufeff[resume]\r\ntext = "Go on"\r\nstagger = true\r\n');
    expect(readSection(resumeSection)).toEqual({ text: 'Go on', stagger: 2000 });
  });

  test('a mistyped value keeps the last good one, until its line is removed', () => {
    const staggers = ['stagger = "9s"', 'stagger = 5', 'stagger = true', ''].map((line) => {
      writeFileSync(settingsPath(), `[resume]\n${line}`);
      return readSection(resumeSection).stagger;
    });
    expect(staggers).toEqual([9000, 9000, 9000, 2000]);
  });

  test('a file to which an editor added .txt is pointed out', () => {
    writeFileSync(`${settingsPath()}.txt`, '[resume]');
    expect(settingsProblems()).toEqual([`${settingsPath()}.txt is not read. Rename it to config.toml`]);
  });

  test.each([
    ['', '[a]\nb = 2\n'],
    ['# mine\r\n[a]\r\n  b = "#1" # why\r\n', '# mine\r\n[a]\r\n  b = 2 # why\r\n'],
    ['[a]\nb = [\n  "x",\n]\nc = 1', '[a]\nb = 2\nc = 1\n'],
    ['[a]\nc = 1\n\n# next\n[z]', '[a]\nc = 1\nb = 2\n\n# next\n[z]\n'],
    ['a.c = 1\n[z]', 'a.c = 1\na.b = 2\n[z]\n'],
    ['[a.c]\nb = 1', '[a.c]\nb = 1\n\n[a]\nb = 2\n'],
  ])('setting a key in %j keeps the rest', (before, after) => {
    expect(withSetting(before, ['a', 'b'], 2)).toBe(after);
  });

  test('an edit that cannot be made in place is refused', () => {
    expect(() => withSetting('a = { b = 1 }', ['a', 'b'], 2)).toThrow('by hand');
    expect(() => withSetting('a = ', ['a', 'b'], 2)).toThrow('line 1');
  });

  test('any run of edits reads back', () => {
    const edit = fc.tuple(
      fc.constantFrom('x', 'a.b', 'q"]='),
      fc.option(fc.oneof(fc.string({ unit: 'grapheme' }), fc.array(fc.string()))),
    );
    const readsBack = fc.property(fc.array(edit), (edits) => {
      const text = edits.reduce((earlier, [key, value]) => withSetting(earlier, ['t', key], value), '[t]');
      const kept = [...new Map(edits)].filter(([, value]) => value !== null);
      expect({ ...(parse(text).t as object) }).toEqual(Object.fromEntries(kept));
    });
    fc.assert(readsBack, { seed: 1 });
  });
});

describe('.env', () => {
  test.each([
    '\ufeffACCA_X=a#b c\r\n',
    '  export acca_x = "a#b c"  # note',
    "OTHER='open\nACCA_X='a#b c'",
    'ACCA_X=old\r\rACCA_X=a#b c # note',
  ])('%j reads like a clean file', (text) => {
    writeFileSync(secretsPath(), text);
    expect(readSecrets().ACCA_X).toBe('a#b c');
  });

  test('saving keeps other lines and is owner-only, and a variable outranks the file', () => {
    writeFileSync(secretsPath(), '# mine\nACCA_X=1\nACCA_Y=2\n', { mode: 0o644 });
    saveSecrets({ ACCA_X: null, ACCA_Z: ` it's #1 ` });
    expect(readFileSync(secretsPath(), 'utf8')).toBe(`# mine\nACCA_Y=2\nACCA_Z=" it's #1 "\n`);
    expect(statSync(secretsPath()).mode & 0o777).toBe(0o600);
    expect(() => saveSecrets({ ACCA_X: 'a\rACCA_Y=3' })).toThrow('one line');
    vi.stubEnv('ACCA_Y', 'from the shell');
    expect(readSecrets()).toMatchObject({ ACCA_Y: 'from the shell', ACCA_Z: ` it's #1 ` });
  });
});

test('the manual lists every setting', () => {
  const manual = readFileSync(new URL('../../../../docs/configuration.md', import.meta.url), 'utf8');
  const keys = [...SETTINGS.map(({ pattern }) => pattern.join('.').replace('*', 'NAME')), ...Object.keys(SECRETS)];
  expect(keys.filter((key) => !manual.includes(`| \`${key}\` `))).toEqual([]);
});
