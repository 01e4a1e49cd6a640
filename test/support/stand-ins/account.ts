import { homedir } from 'node:os';
import { join } from 'node:path';
import { logRequest, providerState } from '@acca/agents/simulated/provider';

/** The sandbox's provider, found through the one variable that outlives a reboot. */
export const PROVIDER = join(homedir(), '../profile');

/** Sends a prompt. Returns the end of the limit that refused it, or null if it was served. */
export function send(conversationId: string, prompt: string): number | null {
  const { kind, until, claimedReset } = providerState(PROVIDER);
  logRequest(PROVIDER, {
    at: Date.now(),
    conversationId,
    prompt,
    cwd: process.cwd(),
    args: process.argv.slice(2),
    outcome: kind,
  });
  return kind === 'ok' ? null : (claimedReset ?? until);
}

/** As Go prints a duration, such as `4h31m7s`. */
export function countdownTo(at: number): string {
  const seconds = Math.max(0, Math.floor((at - Date.now()) / 1000));
  return `${Math.floor(seconds / 3600)}h${Math.floor(seconds / 60) % 60}m${seconds % 60}s`.replace(/^0h(0m)?/, '');
}
