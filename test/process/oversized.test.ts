import { execFileSync } from 'node:child_process';
import { createReadStream, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { forThisTest } from '../support/per-test';
import { scriptedAgent } from '../support/scripted-agent';
import { SimulatedSandbox } from '../support/simulated';

const GIGABYTE = 1024 ** 3;

/** Every acca process gets a heap far smaller than the input. */
function cappedUser() {
  const box = forThisTest(new SimulatedSandbox());
  box.env.NODE_OPTIONS = '--max-old-space-size=64';
  execFileSync('git', ['init', '-q'], { cwd: box.project, env: box.env });
  return box;
}

function hugeFile(path: string): string {
  writeFileSync(path, '');
  truncateSync(path, GIGABYTE);
  return path;
}

it.each([
  [['send', 'any', '-'], '100000 characters'],
  [['explain', '--tool', 'claude'], '4000 characters'],
  [['handoff', '-'], '50000 characters'],
  [['task', 'add', '-'], '50000 characters'],
  [['note', 'lesson', '-'], /longer|larger/],
  [['ref', 'import', '-'], '16 MiB'],
])('%j refuses a gigabyte on stdin', async (args, limit) => {
  const box = cappedUser();
  const { child, done } = box.start(args, { stdin: null });
  const input = createReadStream(hugeFile(join(box.root, 'input')));
  input.pipe(child.stdin);
  const { code, stderr } = await done.finally(() => input.destroy());
  expect(stderr).toMatch(limit);
  expect([1, 2]).toContain(code);
});

it.each([
  [['ref', 'import', 'input.csv'], 'project/input.csv', '16 MiB'],
  [['rule', 'export', '--check', 'AGENTS.md'], 'project/AGENTS.md', '4 MiB'],
  [['config', 'set', 'resume.stagger', '1s'], 'acca/config.toml', '256 KiB'],
])('%j refuses a file of a gigabyte', async (args, file, limit) => {
  const box = cappedUser();
  box.folder('acca');
  hugeFile(join(box.root, file));
  const { code, stderr } = await box.acca(args);
  expect(stderr).toMatch(limit);
  expect([1, 2]).toContain(code);
});

it('a headless agent that prints one line of 80 MB is passed on whole', async () => {
  const box = cappedUser();
  const agent = scriptedAgent(
    box,
    "for (let n = 0; n < 80; n++) require('node:fs').writeFileSync(1, Buffer.alloc(1e6, 'x'));",
  );
  const { child, done } = box.start(['run', agent, '-p', 'task']);
  let length = 0;
  child.stdout.removeAllListeners('data').on('data', (text) => {
    length += text.length;
  });
  expect([await done, length]).toEqual([{ code: 0, stdout: '', stderr: '' }, 80e6]);
});
