import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { forThisTest } from '../support/per-test';
import { CONTINUE, SimulatedSandbox } from '../support/simulated';

it('a disk that takes no more is named, loses nothing, and the agent still runs', async () => {
  const box = forThisTest(new SimulatedSandbox());
  await box.startLimited(3600);
  await box.reaches('WAITING');
  box.allow();
  // A limit of zero on file size fails every write, and needs no privilege to set or lift.
  const limitWrites = (bytes: string) => {
    for (const identity of [box.daemon(), box.session()?.hostProcess])
      execFileSync('prlimit', [`--pid=${identity?.pid}`, `--fsize=${bytes}:`]);
  };
  limitWrites('0');
  expect(await box.acca(['resume-now'])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/free space|is full/),
  });
  expect(await box.acca(['run', 'simulated', '-p', 'SAY hello'])).toMatchObject({ code: 0, stdout: 'hello\n' });
  expect((await box.json(['status'])).sessions).toMatchObject([{ status: 'WAITING' }]);
  limitWrites('unlimited');
  await box.ok(['resume-now']);
  await box.reaches('RESUMED');
  expect(box.served().filter(({ prompt }) => CONTINUE.test(prompt))).toHaveLength(1);
});
