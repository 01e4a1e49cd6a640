import { execFile } from 'node:child_process';
import { type Environment, pickVariables } from '@acca/platform/environment';
import { toSpawn } from '@acca/platform/executables';
import { AccaError, codeOf } from '@acca/protocol/errors';
import { oneLine } from '@acca/protocol/text';
import { MINUTE } from '@acca/protocol/time';

const MAX_OUTPUT_BYTES = 64 * 1024 * 1024;
const PATIENCE = 10 * MINUTE;

/** Set inside a Git hook, where they would outrank the folder. */
const REDIRECTING = /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR)$/;

export async function git(folder: string, args: string[], variables: Environment = {}): Promise<string> {
  const { stdout, fault } = await run(folder, args, variables);
  if (fault !== null) throw new AccaError(`git ${args.find((word) => /^[a-z][a-z-]*$/.test(word))} failed: ${fault}`);
  return stdout;
}

/** For a question that Git answers with its exit code. Null is no. */
export async function tryGit(folder: string, args: string[]): Promise<string | null> {
  const { stdout, fault } = await run(folder, args, {});
  return fault === null ? stdout : null;
}

function run(
  folder: string,
  args: string[],
  variables: Environment,
): Promise<{ stdout: string; fault: string | null }> {
  // Without optional locks, a look at the status leaves the user's index alone.
  const env = {
    ...pickVariables(process.env, (name) => !REDIRECTING.test(name)),
    ...variables,
    GIT_OPTIONAL_LOCKS: '0',
  };
  const options = { env, maxBuffer: MAX_OUTPUT_BYTES, timeout: PATIENCE, encoding: 'utf8' } as const;
  return new Promise((resolve, reject) => {
    execFile(...toSpawn('git', ['-C', folder, ...args], options), (error, stdout, stderr) => {
      if (codeOf(error) === 'ENOENT') reject(new AccaError('Git was not found. Install it, or put it on the PATH.'));
      else resolve({ stdout: stdout.trimEnd(), fault: error && causeIn(stderr || error.message) });
    });
  });
}

/** Git can print progress before the line that says what went wrong. */
function causeIn(stderr: string): string {
  return oneLine(/^(fatal|error): .*/m.exec(stderr)?.[0] ?? stderr.split('\n', 1).join(''));
}
