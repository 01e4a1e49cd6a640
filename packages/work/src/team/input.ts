import { usageError } from '@acca/protocol/errors';

/** An id appears in the audit trail and in suggested commands, so it holds nothing that needs quoting. Case is dropped. */
export function checkedId(id: string, option: string): string {
  if (/^[a-z\d][\w.-]{0,63}$/i.test(id)) return id.toLowerCase();
  throw usageError(`${option} takes up to 64 letters, digits, dots, dashes and underscores. Choose another.`);
}

export function filledIn(text: string, what: string): string {
  const trimmed = text.replace(/\r\n/g, '\n').trim();
  if (trimmed === '') throw usageError(`${what} is empty. Give some text.`);
  return trimmed;
}

/** Reads repeated `KEY=VALUE` options. */
export function pairsOf(items: string[], option: string, example: string): [string, string][] {
  const pairs = items.map((item): [string, string] => {
    const at = item.indexOf('=');
    const [key, value] = at === -1 ? [] : [item.slice(0, at).trim(), item.slice(at + 1).trim()];
    if (!key || !value) throw usageError(`${option} takes a name, = and a value, as in: ${option} ${example}`);
    return [key, value];
  });
  if (new Map(pairs).size < pairs.length) throw usageError(`${option} names one thing twice. Give each once.`);
  return pairs;
}
