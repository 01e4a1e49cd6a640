import { join } from 'node:path';
import type { Environment } from '@acca/platform/environment';
import type { HookProblem } from '../adapter';
import { readObject } from '../json';
import { profileOf } from './profile';

/** The nearest settings file that says anything about hooks decides. */
export function checkHooks(env: Environment, cwd: string): HookProblem | null {
  const files = [
    join(cwd, '.claude/settings.local.json'),
    join(cwd, '.claude/settings.json'),
    join(profileOf(env), 'settings.json'),
  ];
  const deciding = files.find((path) => readObject(path).disableAllHooks !== undefined);
  if (!deciding || readObject(deciding).disableAllHooks !== true) return null;
  return { detail: `${deciding} turns hooks off`, remedy: 'Remove disableAllHooks from it.' };
}
