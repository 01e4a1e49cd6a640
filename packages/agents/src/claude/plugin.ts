import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { shellCommand } from '@acca/platform/executables';
import type { WatchRequest } from '../adapter';

export const HOOK_NAME = 'event';
const EVENTS = ['SessionStart', 'UserPromptSubmit', 'Stop', 'StopFailure'];

/** A plugin's hooks run beside the user's own, where a second `--settings` would replace theirs. */
export function writePlugin({ folder, hookCommand }: WatchRequest): string {
  const plugin = join(folder, 'plugin');
  const hooks = [{ hooks: [{ type: 'command', command: shellCommand(hookCommand(HOOK_NAME)), timeout: 10 }] }];
  writeJson(join(plugin, '.claude-plugin', 'plugin.json'), {
    name: 'acca',
    description: 'Tells acca when a turn stops',
  });
  writeJson(join(plugin, 'hooks', 'hooks.json'), { hooks: Object.fromEntries(EVENTS.map((event) => [event, hooks])) });
  return plugin;
}

/** Replaces the file in one step, since the agent may be reading it. Returns its path. */
export function writePrivately(path: string, text: string): string {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  writeFileSync(`${path}.next`, text, { mode: 0o600 });
  renameSync(`${path}.next`, path);
  return path;
}

function writeJson(path: string, value: unknown): void {
  writePrivately(path, JSON.stringify(value));
}
