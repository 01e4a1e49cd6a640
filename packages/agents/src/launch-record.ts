import { type Environment, isHarmless, pickVariables } from '@acca/platform/environment';
import type { LaunchRecord } from '@acca/protocol/session';
import type { Launch } from '@acca/protocol/wire';
import type { Adapter } from './adapter';

/** The part of a launch that may be stored: no prompt, no secret, and only variables known by name. */
export function recordLaunch(adapter: Adapter, { command, args, env }: Launch, sessionId: string): LaunchRecord {
  const flags = adapter.lastingFlags(args);
  return {
    command,
    args: flags.flatMap((flag) => (flag.secret ? [] : flag.words)),
    env: pickVariables(env, (name, value) => isStorable(adapter, name) && !hasEmbeddedSecret(value)),
    credentials: credentialsOf(adapter, env, sessionId),
    withheldFlags: flags.filter((flag) => flag.secret).map((flag) => flag.name),
  };
}

/**
 * The launch that a record stands for, or what is missing from it. `offered` is the environment of a person who
 * attaches: it may bring the same login back, but cannot change the profile or the endpoint.
 */
export function restoreLaunch(
  adapter: Adapter,
  record: LaunchRecord,
  sessionId: string,
  offered: Environment = {},
): Launch | 'credentials_needed' | 'flags_needed' {
  if (record.withheldFlags.length > 0) return 'flags_needed';
  const needed = record.credentials?.names ?? [];
  const decidesAccount = (name: string, value: string): boolean =>
    adapter.settingVariables.test(name) || isCredential(adapter, name, value);
  const borrowed = pickVariables(offered, (name, value) => needed.includes(name) || !decidesAccount(name, value));
  const env = { ...borrowed, ...record.env };
  const sameLogin = credentialsOf(adapter, env, sessionId)?.hash === record.credentials?.hash;
  return sameLogin ? { command: record.command, args: record.args, env } : 'credentials_needed';
}

function credentialsOf(adapter: Adapter, env: Environment, salt: string): LaunchRecord['credentials'] {
  const found = Object.entries(pickVariables(env, (name, value) => isCredential(adapter, name, value))).sort();
  if (found.length === 0) return null;
  const hash = process.getBuiltinModule('node:crypto').createHmac('sha256', salt).update(JSON.stringify(found));
  return { names: found.map(([name]) => name), hash: hash.digest('hex').slice(0, 16) };
}

function isStorable(adapter: Adapter, name: string): boolean {
  return (isHarmless(name) || adapter.settingVariables.test(name)) && !adapter.credentialVariables.test(name);
}

function isCredential(adapter: Adapter, name: string, value: string): boolean {
  if (value === '') return false;
  return adapter.credentialVariables.test(name) || (isStorable(adapter, name) && hasEmbeddedSecret(value));
}

/** An address with a user, a password or a query in it. */
function hasEmbeddedSecret(value: string): boolean {
  return /^[a-z][a-z\d+.-]*:\/\/([^/]*@|[^?]*\?)|^[^\s/:@]+:[^\s/@]+@/i.test(value);
}
