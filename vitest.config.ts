import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const root = fileURLToPath(new URL('.', import.meta.url));
const MINUTE = 60_000;

function project(name: string, include: string[], testTimeout: number) {
  return { extends: true as const, test: { name, include, testTimeout, hookTimeout: testTimeout } };
}

export default defineConfig({
  resolve: {
    alias: [
      { find: /^@acca\/machines\//, replacement: `${root}machines/src/` },
      { find: /^@acca\/(\w+)\//, replacement: `${root}packages/$1/src/` },
    ],
  },
  test: {
    maxWorkers: 2,
    // Real processes on a shared machine can miss a deadline. The report names each test that was tried again.
    retry: process.env.CI ? 2 : 0,
    expect: { requireAssertions: true },
    projects: [
      project('unit', ['machines/src/**/*.test.ts', 'packages/*/src/**/*.test.ts'], MINUTE / 2),
      project('process', ['test/process/**/*.test.ts'], MINUTE),
      project('agents', ['test/agents/**/*.test.ts'], 3 * MINUTE),
      project('system', ['test/system/**/*.test.ts'], 2 * MINUTE),
      project('install', ['test/install/**/*.test.ts'], 10 * MINUTE),
    ],
  },
});
