import { join } from 'node:path';
import { sha256 } from '@acca/platform/digest';
import { shellCommand } from '@acca/platform/executables';
import { readTextFile } from '@acca/platform/text-file';
import { parse } from 'smol-toml';
import type { HookProblem } from '../adapter';
import { asObject } from '../json';

const TIMEOUT_SECONDS = 10;
const EVENTS = { SessionStart: 'session_start', UserPromptSubmit: 'user_prompt_submit' };

/** Settings that add acca's hooks to one process and mark just those as trusted. The user's own run beside them. */
export function hookOverrides(words: string[]): string[] {
  const command = shellCommand(words);
  const handler = `{type="command",command=${JSON.stringify(command)},timeout=${TIMEOUT_SECONDS}}`;
  const trust = Object.values(EVENTS).map(
    (event) => `"/<session-flags>/config.toml:${event}:0:0"={trusted_hash="${trustHash(event, command)}"}`,
  );
  return [
    ...Object.keys(EVENTS).map((event) => `hooks.${event}=[{hooks=[${handler}]}]`),
    `hooks.state={${trust.join(',')}}`,
  ];
}

export function checkHooks(profile: string): HookProblem | null {
  const path = join(profile, 'config.toml');
  try {
    if (asObject(parse(readTextFile(path)).features).hooks !== false) return null;
    return { detail: `${path} turns hooks off`, remedy: 'Remove hooks = false from its [features] table.' };
  } catch {
    return { detail: `${path} cannot be read as TOML`, remedy: 'Start codex by itself to see the line at fault.' };
  }
}

/**
 * Codex hashes a hook as JSON with sorted keys. It keeps these hashes in its users' settings, so the form lasts, and
 * asking its app server for them would add half a second to every start.
 */
function trustHash(event: string, command: string): string {
  const handler = { async: false, command, timeout: TIMEOUT_SECONDS, type: 'command' };
  return `sha256:${sha256(JSON.stringify({ event_name: event, hooks: [handler] }))}`;
}
