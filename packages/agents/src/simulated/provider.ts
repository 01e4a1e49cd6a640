import { appendFileSync, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { statePath } from '@acca/platform/paths';
import { SECOND } from '@acca/protocol/time';
import { readObject } from '../json';

/** What the simulated provider answers until `until`. It is a file, so that any process can set it. */
export interface ProviderState {
  kind: 'ok' | 'overage' | 'limit' | 'limit_without_time' | 'overloaded' | 'login' | 'billing';
  until: number;
  /** The reset that it claims, where that is not the true one. */
  claimedReset?: number;
  /** In place of `until`: the state lasts this long from the first request, however late that comes. */
  lastsMs?: number;
}

export interface ProviderRequest {
  at: number;
  conversationId: string;
  prompt: string;
  cwd: string;
  args: string[];
  outcome: ProviderState['kind'];
}

export function simulatedProfile(env: NodeJS.ProcessEnv): string {
  return env.SIMULATED_PROFILE || statePath('simulated');
}

export function setProviderState(profile: string, state: ProviderState): void {
  mkdirSync(profile, { recursive: true, mode: 0o700 });
  writeFileSync(join(profile, 'provider.next'), JSON.stringify(state));
  renameSync(join(profile, 'provider.next'), join(profile, 'provider.json'));
}

export function providerState(profile: string): ProviderState {
  const state = readObject(join(profile, 'provider.json')) as Partial<ProviderState>;
  if (state.kind && state.lastsMs) {
    setProviderState(profile, { kind: state.kind, until: Math.ceil((Date.now() + state.lastsMs) / SECOND) * SECOND });
    return providerState(profile);
  }
  return state.kind && Date.now() < (state.until ?? 0) ? (state as ProviderState) : { kind: 'ok', until: 0 };
}

export function requestLogPath(profile: string): string {
  return join(profile, 'requests.jsonl');
}

export function logRequest(profile: string, request: ProviderRequest): void {
  appendFileSync(requestLogPath(profile), `${JSON.stringify(request)}\n`);
}
