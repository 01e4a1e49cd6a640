import { shellCommand } from '@acca/platform/executables';

/** A command as a person would type it. */
export function commandText(words: string[]): string {
  return words.map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : shellCommand([word]))).join(' ');
}
