import { mkdirSync, writeFileSync } from 'node:fs';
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

function writeJson(path: string, value: unknown): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  writeFileSync(path, JSON.stringify(value), { mode: 0o600 });
}
