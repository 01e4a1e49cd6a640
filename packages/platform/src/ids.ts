// No vowels, so that an id never spells a word, and nothing that looks like another character.
const ALPHABET = '23456789bcdfghjkmnpqrstvwxz';

/** A short name that is unlikely to repeat. It is no secret, which spares `acca run` the load of node:crypto. */
export function shortId(length: number): string {
  return Array.from({ length }, () => ALPHABET[Math.floor(Math.random() * ALPHABET.length)]).join('');
}
