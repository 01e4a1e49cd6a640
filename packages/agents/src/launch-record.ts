import { type Environment, isHarmless, pickVariables } from '@acca/platform/environment';
import type { LaunchRecord } from '@acca/protocol/session';
import type { Launch } from '@acca/protocol/wire';
import type { Launcher } from './adapter';
import { wordsOf } from './arguments';

/** The part of a launch that may be stored: no prompt, no secret, and only variables known by name. */
export function recordLaunch(launcher: Launcher, { command, args, env }: Launch, sessionId: string): LaunchRecord {
  const flags = launcher.lastingFlags(args);
  return {
    command,
    args: wordsOf(flags.filter((flag) => !flag.secret)),
    env: pickVariables(env, (name, value) => isStorable(launcher, name) && !hasEmbeddedSecret(value)),
    credentials: credentialsOf(launcher, env, sessionId),
    withheldFlags: flags.filter((flag) => flag.secret).map((flag) => flag.name),
  };
}

/**
 * The launch that a record stands for, or what is missing from it. `offered` is the environment of a person who
 * attaches: it may bring the same login back, but cannot change the profile or the endpoint.
 */
export function restoreLaunch(
  launcher: Launcher,
  record: LaunchRecord,
  sessionId: string,
  offered: Environment = {},
): Launch | 'credentials_needed' | 'flags_needed' {
  if (record.withheldFlags.length > 0) return 'flags_needed';
  const needed = record.credentials?.names ?? [];
  const decidesAccount = (name: string, value: string): boolean =>
    launcher.settingVariables.test(name) || isCredential(launcher, name, value);
  const borrowed = pickVariables(offered, (name, value) => needed.includes(name) || !decidesAccount(name, value));
  const env = { ...borrowed, ...record.env };
  const sameLogin = credentialsOf(launcher, env, sessionId)?.hash === record.credentials?.hash;
  return sameLogin ? { command: record.command, args: record.args, env } : 'credentials_needed';
}

function credentialsOf(launcher: Launcher, env: Environment, salt: string): LaunchRecord['credentials'] {
  const found = Object.entries(pickVariables(env, (name, value) => isCredential(launcher, name, value))).sort();
  if (found.length === 0) return null;
  const hash = process.getBuiltinModule('node:crypto').createHmac('sha256', salt).update(JSON.stringify(found));
  return { names: found.map(([name]) => name), hash: hash.digest('hex').slice(0, 16) };
}

function isStorable(launcher: Launcher, name: string): boolean {
  return (isHarmless(name) || launcher.settingVariables.test(name)) && !launcher.credentialVariables.test(name);
}

function isCredential(launcher: Launcher, name: string, value: string): boolean {
  if (value === '') return false;
  return launcher.credentialVariables.test(name) || (isStorable(launcher, name) && hasEmbeddedSecret(value));
}

/** An address with a user, a password or a query in it. */
function hasEmbeddedSecret(value: string): boolean {
  return /^[a-z][a-z\d+.-]*:\/\/([^/]*@|[^?]*\?)|^[^\s/:@]+:[^\s/@]+@/i.test(value);
}
