import { execFile } from 'node:child_process';
import { codeOf } from '@acca/protocol/errors';
import { oneLine } from '@acca/protocol/text';
import { toSpawn } from './executables';

export interface Ran {
  ok: boolean;
  stdout: string;
  /** Why it failed, in one line. */
  complaint: string;
}

export interface RunOptions {
  env?: NodeJS.ProcessEnv;
  input?: string;
  patienceMs?: number;
}

/** Runs a short command to its end, with nothing on its stdin unless given. It does not throw. */
export function runToEnd(
  [program = '', ...words]: string[],
  { env, input = '', patienceMs = 30_000 }: RunOptions = {},
): Promise<Ran> {
  const call = toSpawn(program, words, { env, timeout: patienceMs, killSignal: 'SIGKILL' });
  return new Promise((resolve) => {
    const child = execFile(...call, (error, stdout, stderr) => {
      const cause =
        codeOf(error) === 'ENOENT' ? `${program} is not installed` : stderr || error?.signal || error?.message;
      const complaint = error?.killed ? 'it did not finish' : oneLine(cause ?? '').slice(0, 300);
      resolve({ ok: !error, stdout, complaint: complaint.replace(/\.$/, '') });
    });
    child.stdin?.on('error', () => {}).end(input);
  });
}
