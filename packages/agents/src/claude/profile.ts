import { existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { sha256 } from '@acca/platform/digest';
import type { Environment } from '@acca/platform/environment';
import { homeOf } from '../identity';
import { asObject, asText, readObject } from '../json';

export function profileOf(env: Environment): string {
  return resolve(env.CLAUDE_CONFIG_DIR || join(homeOf(env), '.claude'));
}

/** Read from the settings file, not from the credentials, which acca leaves alone. */
export function loginOf(env: Environment): string | null {
  const account = asObject(readObject(join(env.CLAUDE_CONFIG_DIR || homeOf(env), '.claude.json')).oauthAccount);
  const identity = asText(account.accountUuid) + asText(account.organizationUuid);
  return identity ? sha256(identity).slice(0, 16) : null;
}

/** The folder's name is shortened when long, and stays that of the first folder after a resume elsewhere. */
export function findTranscript(profile: string, cwd: string, conversationId: string): string | null {
  const projects = join(profile, 'projects');
  const inFolder = (name: string): string => join(projects, name, `${conversationId}.jsonl`);
  const usual = inFolder(cwd.replace(/[^a-zA-Z0-9]/g, '-').slice(0, 200));
  if (existsSync(usual)) return usual;
  return existsSync(projects) ? (readdirSync(projects).map(inFolder).find(existsSync) ?? null) : null;
}

/** The conversation that a running process is in, which is how `/clear` is followed with hooks disabled. */
export function conversationOfProcess(profile: string, pid: number, startedAfter: number): string {
  const entry = readObject(join(profile, 'sessions', `${pid}.json`));
  // An entry outlives a killed process, whose pid can come round again.
  return Number(entry.startedAt) >= startedAfter ? asText(entry.sessionId) : '';
}
