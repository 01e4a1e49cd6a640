import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Environment } from '@acca/platform/environment';
import type { HookProblem, WatchRequest } from '../adapter';
import { asList, parseObject } from '../json';

export const HOOK_NAME = 'briefing';

/**
 * Runs inside OpenCode. It appends events to a file, which the host can read to its end before it types, and asks the
 * host for briefings. The brief goes into the system prompt, where compaction cannot drop it.
 */
function pluginSource(eventsFile: string, [program, ...args]: string[]): string {
  return `import { execFile } from 'node:child_process';
import { appendFileSync } from 'node:fs';

const KEPT = ['session.status', 'session.error'];
const briefs = new Map();

function record(type, sessionID, properties) {
  try {
    appendFileSync(${JSON.stringify(eventsFile)}, JSON.stringify({ ...properties, type, sessionID, pid: process.pid }) + '\\n');
  } catch {}
}

function ask(moment, sessionID) {
  const args = [...${JSON.stringify(args)}, JSON.stringify({ moment, sessionID })];
  return new Promise((resolve) => execFile(${JSON.stringify(program)}, args, { windowsHide: true }, (error, text) => resolve(error ? '' : text)));
}

export const Acca = async ({ client }) => ({
  async event({ event: { type, properties } }) {
    if (KEPT.includes(type)) record(type, properties.sessionID, properties);
    if (type === 'message.part.updated' && properties.part.type === 'step-start') record('reply', properties.part.sessionID);
    if (type === 'session.compacted') briefs.set(properties.sessionID, ask('start', properties.sessionID));
  },
  async 'chat.message'({ sessionID }, { message, parts }) {
    const session = await client.session.get({ path: { id: sessionID } }).catch(() => null);
    if (session?.data?.parentID) return record('subagent', sessionID);
    record('prompt', sessionID, { id: message.id });
    if (!briefs.has(sessionID)) briefs.set(sessionID, ask('start', sessionID));
    const text = await ask('prompt', sessionID);
    const id = (parts.at(-1)?.id ?? 'prt_' + message.id) + 'z';
    if (text) parts.push({ id, sessionID, messageID: message.id, type: 'text', text, synthetic: true });
  },
  async 'experimental.chat.system.transform'({ sessionID }, { system }) {
    const brief = await briefs.get(sessionID);
    if (brief) system.push(brief);
  },
});
`;
}

export function eventsPath(folder: string): string {
  return join(folder, 'opencode-events.jsonl');
}

/** What in the environment keeps the plugin from being loaded. */
export function checkHooks(env: Environment): HookProblem | null {
  if (/^(?:1|true)$/i.test(env.OPENCODE_PURE ?? ''))
    return { detail: 'OPENCODE_PURE turns plugins off', remedy: 'Unset it.' };
  const inline = env.OPENCODE_CONFIG_CONTENT ?? '';
  if (!inline.includes(':') || Object.keys(parseObject(inline)).length > 0) return null;
  return { detail: 'OPENCODE_CONFIG_CONTENT is not plain JSON', remedy: 'Remove its comments and trailing commas.' };
}

/** The environment with the plugin added. Inline settings are merged over the user's files, and plugins add up. */
export function withPlugin(env: Environment, { folder, hookCommand }: WatchRequest): Environment {
  const path = join(folder, 'opencode-plugin.mjs');
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  writeFileSync(path, pluginSource(eventsPath(folder), hookCommand(HOOK_NAME)), { mode: 0o600 });
  const settings = parseObject(env.OPENCODE_CONFIG_CONTENT ?? '');
  const plugin = [...asList(settings.plugin), pathToFileURL(path).href];
  return { ...env, OPENCODE_CONFIG_CONTENT: JSON.stringify({ ...settings, plugin }) };
}
