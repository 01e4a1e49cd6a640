import { onTestFinished } from 'vitest';

/** Ties a sandbox or a mock server to the running test, which ends it. */
export function forThisTest<T extends { dispose(): unknown }>(resource: T): T {
  onTestFinished(async () => {
    await resource.dispose();
  });
  return resource;
}
