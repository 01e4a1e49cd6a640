import fc from 'fast-check';
import { expect, it } from 'vitest';
import { excerptOf } from './excerpt';

/** What Telegram's clients turn into a command. */
const TAPPABLE = /(?<![\w/<>])\/\w/;

it('gives a short, well-formed text with no command or control character, whatever the screen holds', () => {
  const piece = fc.constantFrom('/cancel', '/', ' ', '\x1b', '\u202e', '🦓', 'é', 'x'.repeat(700), 'token=', '─', '(');
  const screen = fc.array(
    fc.array(piece).map((pieces) => pieces.join('')),
    { maxLength: 60, size: 'max' },
  );
  const property = fc.property(screen, (lines) => {
    const { text } = excerptOf(lines);
    expect(text.length).toBeLessThanOrEqual(3000);
    expect(text).not.toMatch(TAPPABLE);
    expect(text).not.toMatch(/[^\P{Cc}\n]|\p{Cs}|\u202e/u);
  });
  fc.assert(property, { seed: 5, numRuns: 100 });
});

it('redacts before it cuts, so that the tail of a secret does not lose its label', () => {
  const rest = 'word '.repeat(597);
  const { text, isCut } = excerptOf([`${'early '.repeat(50)}PASSWORD=${'correcthorse'.repeat(3)} ${rest}`]);
  expect(isCut).toBe(true);
  expect(text).not.toContain('horse');
});

it.each(['hf_', 'token=', 'password: "', '://a:', 'sk-', 'Aa1', ' '])('gets through a huge screen of "%s"', (piece) => {
  expect(excerptOf(Array(1000).fill(piece.repeat(1000 / piece.length))).text.length).toBeLessThanOrEqual(3000);
});
