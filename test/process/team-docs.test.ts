import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { forThisTest } from '../support/per-test';
import { ROOT } from '../support/sandbox';
import { TeamSandbox } from '../support/team';

it('the examples in docs/team.md run as they are written', () => {
  const box = forThisTest(new TeamSandbox());
  const examples = [...readFileSync(join(ROOT, 'docs/team.md'), 'utf8').matchAll(/```sh\n(.*?)```/gs)];
  const script = examples.map(([, lines]) => lines);
  const output = execFileSync('sh', ['-ec', script.join('\n')], { cwd: box.project, env: box.env, encoding: 'utf8' });
  expect(output).toMatch(
    /login merged as.*corrected by.*holds the lead.*mirrors the rules.*Already there: 1.*Archived: 1/s,
  );
});
