import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Sandbox } from './sandbox';

/** Gives every Node process that the sandbox starts from now on a wall clock that runs ahead by what the test says. */
export function movableClock(box: Sandbox): (aheadMs: number) => void {
  const [offset, shim] = [join(box.root, 'clock-offset'), join(box.root, 'clock.cjs')];
  const move = (aheadMs: number) => {
    writeFileSync(`${offset}.next`, String(aheadMs));
    renameSync(`${offset}.next`, offset);
  };
  move(0);
  writeFileSync(
    shim,
    `const RealDate = Date;
    const now = () => RealDate.now() + Number(require('node:fs').readFileSync(${JSON.stringify(offset)}, 'utf8'));
    globalThis.Date = class extends RealDate {
      static now = now;
      constructor(...parts) { super(...(parts.length > 0 ? parts : [now()])); }
    };`,
  );
  box.env.NODE_OPTIONS = `--require ${shim}`;
  return move;
}
