import { printable } from '@acca/protocol/text';
import { redact } from './redact/redact';
import { inert } from './reply';

const MAX_EXCERPT_LENGTH = 3000;

/** Bounds the work on a huge screen, and is far enough above the excerpt that a secret is seen from its start. */
const MAX_READ_LENGTH = 16_000;

/** The end of a screen, fit to leave the machine. It is redacted first, since a cut can leave half of a secret. */
export function excerptOf(screen: string[]): { text: string; isCut: boolean } {
  const whole = printable(screen.join('\n')).trimEnd();
  const redacted = inert(
    redact(
      whole
        .slice(-MAX_READ_LENGTH)
        .replace(/^[\udc00-\udfff]/, '')
        .split('\n'),
    ).join('\n'),
  )
    .replace(/([─━═])\1{20,}/g, (rule) => rule.slice(0, 20))
    .replace(/\n{3,}/g, '\n\n')
    .replace(/^\n+/, '')
    .trimEnd();
  if (redacted.length <= MAX_EXCERPT_LENGTH) return { text: redacted, isCut: whole.length > MAX_READ_LENGTH };
  // Made inert again, since the cut can put a slash at the start.
  return { text: inert(redacted.slice(-MAX_EXCERPT_LENGTH).replace(/^(.*\n|[\udc00-\udfff])/, '')), isCut: true };
}
