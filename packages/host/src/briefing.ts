import { setTimeout as delay } from 'node:timers/promises';
import { connectToDaemon, request } from '@acca/platform/daemon-client';
import { BRIEFING } from '@acca/protocol/commands/sessions';

const PATIENCE_MS = 2000;

/** What acca has to tell the session's agent. The agent is waiting, so a daemon that is down or slow has nothing. */
export async function fetchBriefing(sessionId: string, moment: 'start' | 'prompt'): Promise<string | null> {
  const daemon = await connectToDaemon();
  if (!daemon) return null;
  const asked = request(daemon, BRIEFING, { moment }, { kind: 'agent', name: `session ${sessionId}`, sessionId });
  const text = await Promise.race([asked.catch(() => null), delay(PATIENCE_MS, null, { ref: false })]);
  daemon.end();
  return typeof text === 'string' ? text : null;
}
