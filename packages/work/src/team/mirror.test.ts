import { describe, expect, it } from 'vitest';
import { driftOf, type Mirrors, mirrorOf, withMirrors } from './mirror';
import { CLOSING_RULE } from './rules';

function saying(text: string): Mirrors {
  return (audience) => mirrorOf([{ ...CLOSING_RULE, id: 'one', text }], audience);
}

const [OLD, NEW] = [saying('Use tabs'), saying('Use spaces')];

describe('a mirror', () => {
  it('has drifted if any copy in the file has', () => {
    const file = `${NEW('worker')}\n${OLD('reviewer')}`;
    expect(driftOf(file, NEW)).toEqual(['- - [one] Use tabs', '+ - [one] Use spaces']);
    expect(driftOf(file, NEW, 'worker')).toEqual([]);
    expect(driftOf(`${NEW('worker')}\n${OLD('worker')}`, NEW, 'worker')).toHaveLength(2);
  });

  it('is found when it was appended to a last line with no line end', () => {
    expect(driftOf(`# Agents${NEW('worker')}`, NEW)).toEqual([]);
  });

  it('may hold a rule that quotes a mirror', () => {
    const quoting = saying(`Keep this:\n${OLD('worker')}\nand more`);
    expect(driftOf(quoting('worker'), quoting)).toEqual([]);
  });

  it("is rewritten in place, once for each audience, with the file's line ends", () => {
    const crlf = (text: string): string => text.replaceAll('\n', '\r\n');
    const file = crlf(`Top\n${OLD('worker')}\nMiddle\n${OLD('reviewer')}\n${OLD('worker')}End\n`);
    expect(withMirrors(file, NEW)).toBe(crlf(`Top\n${NEW('worker')}\nMiddle\n${NEW('reviewer')}\nEnd\n`));
    expect(withMirrors(OLD('worker'), NEW, 'reviewer')).toBe(`${OLD('worker')}\n\n${NEW('reviewer')}\n`);
  });

  it('is not rewritten without its end mark, since the text after it would be lost', () => {
    expect(() => withMirrors('<!-- acca rules -->\nMy own text', NEW)).toThrow('no end mark');
  });
});
