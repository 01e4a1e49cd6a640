import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { shellCommand } from '@acca/platform/executables';
import type { WatchRequest } from '../adapter';

/** Never `PreToolUse`, where an empty answer denies the tool. */
const EVENTS = ['PreInvocation', 'Stop'];
const LOG_TAIL_BYTES = 64 * 1024;

/** A folder for `--add-dir` that holds one process's hooks. The CLI refuses a hidden path, as acca's own usually is. */
export function writeHookFolder({ hookCommand }: WatchRequest): string {
  const folder = mkdtempSync(join(tmpdir(), 'acca-hooks-'));
  const hooks = EVENTS.map((event) => [
    event,
    [{ type: 'command', command: shellCommand(hookCommand(event)), timeout: 5 }],
  ]);
  mkdirSync(join(folder, '.agents'));
  writeFileSync(join(folder, '.agents/hooks.json'), JSON.stringify({ acca: Object.fromEntries(hooks) }));
  return folder;
}

/** The agent can write there too, and what it wrote is kept. */
export function removeHookFolder(folder: string): void {
  rmSync(join(folder, '.agents'), { recursive: true, force: true });
  if (existsSync(folder) && readdirSync(folder).length === 0) rmdirSync(folder);
}

/** Whether the conversation is on disk, or null if this version keeps them elsewhere. */
export function hasConversation(profile: string, id: string): boolean | null {
  const folder = join(profile, 'conversations');
  return existsSync(folder) ? readdirSync(folder).some((name) => name.startsWith(id)) : null;
}

/** The ends of the logs that were written since then, as lines. */
export function logLinesSince(profile: string, since: number): string[] {
  const folder = join(profile, 'log');
  const paths = existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : [];
  return paths.flatMap((path) => {
    const stats = statSync(path, { throwIfNoEntry: false });
    return stats?.isFile() && stats.mtimeMs >= since
      ? readFileSync(path).subarray(-LOG_TAIL_BYTES).toString().split('\n')
      : [];
  });
}
