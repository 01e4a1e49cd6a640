import { setTimeout as delay } from 'node:timers/promises';

const STEP_MS = 20;

/** Waits for something that another process brings about, and returns it. */
export async function until<T>(
  what: string | (() => string),
  look: () => T | Promise<T>,
  timeoutMs = 30_000,
): Promise<NonNullable<Exclude<T, false>>> {
  const deadline = performance.now() + timeoutMs;
  for (;;) {
    const found = await look();
    if (found) return found as NonNullable<Exclude<T, false>>;
    if (performance.now() > deadline) throw new Error(`Never saw ${typeof what === 'string' ? what : what()}`);
    await delay(STEP_MS);
  }
}
