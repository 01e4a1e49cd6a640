import { spawnSync } from 'node:child_process';
import type { Sandbox } from '../test/support/sandbox';

/** Runs Node to its end as the sandbox's user. A failure throws, so that it is never timed as a success. */
export function runNode(box: Sandbox, args: string[], input?: string): void {
  const options = { cwd: box.project, env: box.env, input, maxBuffer: 1 << 28 };
  const { status, stderr } = spawnSync(process.execPath, args, options);
  if (status !== 0) throw new Error(`${args.join(' ')} exited with ${status}: ${stderr}`);
}
