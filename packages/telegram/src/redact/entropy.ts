const MIN_LENGTH = 20;
const MIN_BITS_PER_CHARACTER = 3.3;

/** Random text has about a fifth of its letters in pieces that could be words, and names nearly all. */
const MAX_WORD_SHARE = 0.55;

const HEX = /^(?:[\da-f]{32,}|[\dA-F]{32,})$/;
const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/gi;
const PIECES = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g;

/** Whether a run of token characters looks drawn at random, and not like a name, a path, a number or an id. */
export function looksRandom(run: string): boolean {
  if (HEX.test(run)) return /\d/.test(run) && /[a-f]/i.test(run);
  const text = run.replace(UUID, '');
  const symbols = text.replace(/[^A-Za-z\d]/g, '');
  const letters = symbols.replace(/\d/g, '');
  const isMixed = letters.length < symbols.length || (/[a-z]/.test(letters) && /[A-Z]/.test(letters));
  if (symbols.length < MIN_LENGTH || !isMixed || letters.length < symbols.length / 3) return false;
  // Separators come every few characters in a name, and about every thirty in base64.
  if (text.length - symbols.length > text.length / 7 + 1) return false;
  return !isMadeOfWords(text) && entropy(symbols) >= MIN_BITS_PER_CHARACTER;
}

export function isMadeOfWords(text: string): boolean {
  const pieces = text.match(PIECES) ?? [];
  return pieces.filter(couldBeWord).join('').length >= pieces.join('').length * MAX_WORD_SHARE;
}

function couldBeWord(piece: string): boolean {
  const vowels = piece.replace(/[^aeiouy]/gi, '').length;
  return (
    piece.length >= 3 && vowels >= piece.length / 6 && !/[^aeiouy]{5}|q[^ul]|[jvxz][^aeiouytp]|[^aeiounb]j/i.test(piece)
  );
}

/** Shannon entropy, in bits a character. */
function entropy(text: string): number {
  const counts = new Map<string, number>();
  for (const character of text) counts.set(character, (counts.get(character) ?? 0) + 1);
  const shares = [...counts.values()].map((count) => count / text.length);
  return -shares.reduce((sum, share) => sum + share * Math.log2(share), 0);
}
