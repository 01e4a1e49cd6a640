import { usageError } from '@acca/protocol/errors';
import { parseDuration } from '@acca/protocol/time';

const ISO_TIME = /^\d{4}-\d\d-\d\d([T ]\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:?\d\d)?)?$/i;

/** All of stdin as text, refused as soon as it is too long. */
export async function readStdin(maxCharacters: number): Promise<string> {
  let text = '';
  for await (const chunk of process.stdin.setEncoding('utf8')) {
    text += chunk;
    if (text.length > maxCharacters)
      throw usageError(`The input is longer than ${maxCharacters} characters. Give a shorter text.`);
  }
  return text.replace(/^\ufeff/, '');
}

/** An ISO 8601 time, local unless it names its zone. */
export function parseInstant(text: string, option: string): number {
  const day = text.slice(0, 10);
  const at = ISO_TIME.test(text) ? Date.parse(text === day ? `${day}T00:00` : text) : Number.NaN;
  // Date.parse takes 30 February for 2 March.
  if (Number.isNaN(at) || new Date(day).toISOString().slice(0, 10) !== day) {
    throw usageError(`${option} is not a time. Give one such as 2027-01-31T22:00:00Z.`);
  }
  return at;
}

/** A time, or a span such as `2h` that reaches back from now. */
export function parseSince(text: string, option: string): number {
  const span = parseDuration(text);
  return span === null ? parseInstant(text, option) : Date.now() - span;
}
