import { createHash } from 'node:crypto';

/** The same seed gives the same choices on every machine. */
export function seeded(seed: number) {
  let draws = 0;
  const below = (limit: number) => createHash('sha256').update(`${seed}:${draws++}`).digest().readUInt32BE() % limit;
  return { below, pick: <T>(items: readonly T[]) => items[below(items.length)] as T };
}
