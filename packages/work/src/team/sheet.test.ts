import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { differingColumn, toReference } from './reference';
import { readSheet } from './sheet-reader';
import { writeSheet } from './sheet-writer';

const CLEAN = 'reference_id,title,source,kind\nrfc,"HTTP, semantics",https://a.test/x,spec\nwal,Café,https://b.test,\n';
const EXPECTED = [
  { key: 'rfc', details: { title: 'HTTP, semantics', source: 'https://a.test/x', kind: 'spec' } },
  { key: 'wal', details: { title: 'Café', source: 'https://b.test' } },
];

function read(sheet: string | Buffer) {
  return readSheet(Buffer.from(sheet)).map(({ key, details }) => ({ key, details }));
}

function separatedBy(separator: string): string {
  return CLEAN.replace(/,(?! )/g, separator);
}

describe('a sheet reads like a clean one', () => {
  it.each<[string, string | Buffer]>([
    ['as it is', CLEAN],
    ['with a BOM and CRLF', `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`],
    ['with mixed line ends', CLEAN.replace('\n', '\r\n')],
    ['as UTF-16 with tabs', Buffer.from(`\ufeff${separatedBy('\t')}`, 'utf16le')],
    ['with semicolons and a hint', `sep=;\n${separatedBy(';')}`],
    ['with bars', separatedBy('|')],
    ['with spaces around cells', separatedBy(' , ')],
    ['under a title', `Sources, 2026\n,,,\n${CLEAN}`],
    ['with blank rows', CLEAN.replaceAll('\n', '\n\n,,,\n')],
    ['with empty columns', CLEAN.replace(/^(.+)$/gm, ',$1,,')],
    ['with other headings', CLEAN.replace('reference_id,title,source,kind', 'ID,Title,URL,KIND')],
    ['with a spaced heading', CLEAN.replace('reference_id', 'Reference ID')],
    ['with its header repeated', CLEAN.replace('wal,', 'reference_id,title,source,kind\nwal,')],
    ['with short rows', CLEAN.replace('b.test,', 'b.test')],
    ['with decomposed accents', CLEAN.normalize('NFD')],
  ])('%s', (_, sheet) => {
    expect(read(sheet)).toEqual(EXPECTED);
  });

  it('with an empty cell between tabs', () => {
    expect(read('id\tkind\ttitle\turl\na\t\tT\tS\n')).toEqual([{ key: 'a', details: { title: 'T', source: 'S' } }]);
  });

  it('with quotes typed inside a cell', () => {
    expect(read('id,title,url\na,The "ARIES" paper,S\n')[0]?.details.title).toBe('The "ARIES" paper');
  });
});

describe('a sheet is refused', () => {
  it.each<[string, string | Buffer, RegExp]>([
    ['when empty', '', /no header row/],
    ['without a source column', 'id,title\na,T\n', /^Line 1: The header has no source column/],
    ['with one heading twice', 'id,title,url,Title\n', /^Line 1: Two columns are called "Title"/],
    ['with an empty title', 'id,title,url\r\na,"x\r\ny",S\r\n\r\nb,,S\r\n', /^Line 5: The title is empty/],
    ['with an unquoted separator', 'id,title,url\na,One, two,S\n', /^Line 2: It has more cells/],
    ['with a quote that never closes', 'id,title,url\na,T,S\nb,"T,S\nc,T,S\n', /^Line 3: A quoted cell/],
    ['with a quote that a later row closes', 'id,title,url\na,"T,S\nb,"T",S\n', /^Line 2: A quoted cell/],
    ['in a legacy code page', Buffer.from(CLEAN, 'latin1'), /^Line 3: The text is not UTF-8/],
  ])('%s', (_, sheet, message) => {
    expect(() => read(sheet)).toThrow(message);
  });
});

describe('an export', () => {
  it('keeps a cell that starts like a formula as text', () => {
    const { details } = toReference({ key: '-k', title: '=1+1', source: '@x', kind: "'+y" }, [['=head', 'a;=b']]);
    expect(writeSheet([{ key: '-k', details, status: 'read', why: '=z' }]).split('\r\n')).toEqual([
      "reference_id,title,source,kind,version,section,platforms,topics,applicability,'=head,acca_status,acca_why",
      `'-k,'=1+1,'@x,''+y,,,,,,"a;=b",read,'=z`,
      '',
    ]);
  });

  it('reads back as it was, whatever the cells hold', () => {
    const text = fc.string({ unit: fc.constantFrom(...`=+-@'",;|\t\n\r aé😀`), maxLength: 8 });
    const filled = text.filter((value) => value.trim() !== '');
    const row = fc.record({ title: filled, source: filled, topics: text, note: text });
    const survives = fc.property(fc.array(row, { minLength: 1, maxLength: 4 }), (rows) => {
      const references = rows.map(({ note, ...cells }, index) =>
        toReference({ ...cells, key: `=${index}` }, [['My note', note]]),
      );
      const back = read(writeSheet(references.map((one) => ({ ...one, status: 'adopted', why: 'x' }))));
      expect(back).toEqual(references.map(({ key, details }) => ({ key, details })));
    });
    fc.assert(survives, { seed: 9, numRuns: 300 });
  });
});

it('two references differ by their cells, not by the order or case of headings', () => {
  const [one, same, other] = ['a,b\nk,T,S,1,2', 'B,A\nk,T,S,2,1', 'a,b\nk,T,S,1,3'].map(
    (rest) => read(`id,title,url,${rest}`)[0]?.details ?? { title: '', source: '' },
  );
  expect([same, other].map((details) => one && details && differingColumn(one, details))).toEqual([null, 'b']);
});
