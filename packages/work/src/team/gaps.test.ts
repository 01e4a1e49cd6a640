import type { Evidence } from '@acca/protocol/team';
import { describe, expect, it } from 'vitest';
import { evidenceGaps, standingResults } from './gaps';

const COMMIT = 'aaaaaaa';
const PASSED: Evidence = {
  card: null,
  check: 'test',
  commit: COMMIT,
  dirty: false,
  result: 'passed',
  exitCode: 0,
  declared: false,
  source: null,
  author: 'one',
  at: '',
};
const FAILED = { result: 'failed' } as const;
const DECLARED = { declared: true };

function gapsOf(onCommit: Partial<Evidence>[], ofCards: Partial<Evidence>[] = []): string[] {
  const whole = (results: Partial<Evidence>[]) => results.map((result) => ({ ...PASSED, ...result }));
  return evidenceGaps(COMMIT, standingResults(whole(onCommit)), whole(ofCards));
}

describe('the gaps of a commit', () => {
  it.each<[string, Partial<Evidence>[], string[]]>([
    ['no check', [], ['no check was recorded on aaaaaaa']],
    ['a pass', [{}], []],
    ['a declared pass', [DECLARED], []],
    ['a failure, then a pass', [FAILED, {}], []],
    ['a pass, then a failure', [{}, FAILED], ['failed on aaaaaaa: test']],
    ['a pass of another check after a failure', [FAILED, { check: 'lint' }], ['failed on aaaaaaa: test']],
    ['a pass on a dirty tree', [{ dirty: true }], ['passed on aaaaaaa with uncommitted changes: test']],
    ['a failure on a dirty tree after a clean pass', [{}, { ...FAILED, dirty: true }], []],
    ['a dirty pass after a clean failure', [FAILED, { dirty: true }], ['failed on aaaaaaa: test']],
    ['a declared pass after a failure', [FAILED, DECLARED], ['failed on aaaaaaa: test']],
    ['a declared failure after a pass', [{}, { ...FAILED, ...DECLARED }], ['failed on aaaaaaa, declared by one: test']],
    ['two declarations after a failure', [FAILED, { ...FAILED, ...DECLARED }, DECLARED], ['failed on aaaaaaa: test']],
    ['a check that was not run', [{ result: 'not-run' }], ['not run on aaaaaaa: test']],
  ])('with %s', (_, onCommit, gaps) => {
    expect(gapsOf(onCommit)).toEqual(gaps);
  });

  it("include a card's check that ran only on another commit", () => {
    expect(gapsOf([{ check: 'lint' }], [{ commit: 'bbbbbbb' }])).toEqual([
      'not run on aaaaaaa, only passed on bbbbbbb: test',
    ]);
    expect(gapsOf([{}], [{ commit: 'bbbbbbb', ...FAILED }])).toEqual([]);
  });
});
