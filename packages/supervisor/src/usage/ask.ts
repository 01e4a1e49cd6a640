import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import type { UsageReport } from '@acca/agents/adapter';
import { loadAdapter } from '@acca/agents/registry';
import { UsageFault } from '@acca/agents/usage-fault';
import { accountOf, type Session } from '@acca/protocol/session';
import { numberedSignal } from '@acca/protocol/signals';
import { DAY, HOUR, MINUTE, SECOND } from '@acca/protocol/time';
import { getAccount, saveAccount } from '@acca/store/usage';
import type { Daemon } from '../daemon';
import { noteLogin, noteServed } from './recorder';
import { releaseWaits } from './waits';

const PATIENCE = 20 * SECOND;

/** A provider that throttles may ask for no wait at all, and go on throttling. */
const THROTTLE_WAIT = { first: 5 * MINUTE, longest: HOUR, longestAskedFor: DAY };

const underWay = new Map<string, { answer: Promise<UsageReport | null>; abort: AbortController }>();

/**
 * Asks a session's agent for its account's usage, and records the answer or the failure. One question at a time serves
 * the whole account. Null if there is no answer, for whatever reason.
 */
export function askUsage(daemon: Daemon, session: Session): Promise<UsageReport | null> {
  // A login held in a variable is not stored, and without it the answer would be another account's.
  if (session.launch.credentials) return Promise.resolve(null);
  const account = accountOf(session);
  const running = underWay.get(account);
  if (running) return running.answer;
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), PATIENCE);
  const answer = askAndRecord(daemon, session, abort.signal).finally(() => {
    clearTimeout(timer);
    underWay.delete(account);
  });
  underWay.set(account, { answer, abort });
  return answer;
}

/** Ends the programs that were started to ask. */
export function abandonQuestions(): void {
  for (const { abort } of underWay.values()) abort.abort();
}

export function throttleWait(throttles: number, askedForMs: number): number {
  const { first, longest, longestAskedFor } = THROTTLE_WAIT;
  return Math.max(Math.min(first * 2 ** throttles, longest), Math.min(askedForMs, longestAskedFor));
}

async function askAndRecord(daemon: Daemon, session: Session, signal: AbortSignal): Promise<UsageReport | null> {
  try {
    const { command, env } = session.launch;
    const adapter = await loadAdapter(session.tool);
    const login = adapter.loginOf?.(env) ?? null;
    noteLogin(daemon.db, session, login, Date.now());
    if ((getAccount(daemon.db, session)?.retryAt ?? 0) > Date.now()) return null;
    saveAccount(daemon.db, session, { askedAt: Date.now() });
    const cwd = existsSync(session.cwd) ? session.cwd : homedir();
    const report = await Promise.race([adapter.probeUsage({ command, env, cwd, signal }), failOnAbort(signal)]);
    recordAnswer(daemon, session, report, login);
    return report;
  } catch (error) {
    const fault = error instanceof UsageFault && !signal.aborted ? error : null;
    recordFault(daemon, session, fault ?? new UsageFault(signal.aborted ? 'timeout' : 'failed'));
    return null;
  }
}

function failOnAbort(signal: AbortSignal): Promise<never> {
  return new Promise((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)));
}

function recordAnswer(daemon: Daemon, session: Session, report: UsageReport | null, login: string | null): void {
  const { db, bus } = daemon;
  const at = Date.now();
  const servesAgain = getAccount(db, session)?.allowed === false && report?.allowed === true;
  saveAccount(db, session, { allowed: report?.allowed ?? null, fault: null, throttles: 0, retryAt: null });
  if (!report) return;
  // The answer is an agent's output, so it passes the same check as a host's signal.
  const observed = { type: 'usage.observed', windows: report.windows, overage: report.overage, login };
  const event = numberedSignal.parse({ number: 0, at, signal: observed }).signal;
  bus.publish({ actor: 'probe', sessionId: session.id, event, at });
  if (!servesAgain) return;
  noteServed(db, session, null, at);
  releaseWaits(daemon, session, 'all', at);
}

function recordFault({ db, bus }: Daemon, session: Session, { fault, retryAfterMs }: UsageFault): void {
  const known = getAccount(db, session);
  const throttles = known?.throttles ?? 0;
  const pause = { throttles: throttles + 1, retryAt: Date.now() + throttleWait(throttles, retryAfterMs) };
  bus.transaction(() => {
    saveAccount(db, session, { fault, ...(fault === 'throttled' && pause) });
    if (fault === known?.fault) return;
    bus.publish({ actor: 'probe', event: { type: 'usage.unreadable', tool: session.tool, fault } });
  });
}
