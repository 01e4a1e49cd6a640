import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { simulated } from '@acca/agents/simulated/adapter';
import { setProviderState, simulatedProfile } from '@acca/agents/simulated/provider';
import { callDaemon } from '@acca/platform/daemon-client';
import { definedOnly } from '@acca/platform/environment';
import { waitForEnd } from '@acca/platform/processes';
import { type demoCommand, peekCommand, stopCommand } from '@acca/protocol/commands/sessions';
import { AccaError, usageError } from '@acca/protocol/errors';
import { describeEvent, type LoggedEvent } from '@acca/protocol/events';
import { type Status, statusOf } from '@acca/protocol/session';
import { printable } from '@acca/protocol/text';
import { formatDuration, HOUR, isoTime, SECOND } from '@acca/protocol/time';
import { PROTOCOL_VERSION } from '@acca/protocol/wire';
import { type Database, openReader } from '@acca/store/database';
import { readEvents } from '@acca/store/events';
import { getSession } from '@acca/store/sessions';
import { paint, print, STATUS_COLOURS, wrap } from '../output';
import type { Handler } from '../route';
import { prepareSession } from '../start-session';
import { joinHost } from '../terminal/host-line';
import { stopDaemon } from './daemon';

const DEFAULT_WAIT = 10 * SECOND;
const PATIENCE = 30 * SECOND;
const STEP_MS = 50;
const TASK = 'Migrate the tests to the new runner.';
const ERASE_LINE = '\r\x1b[K';

export const demo: Handler<typeof demoCommand> = async ({ wait = DEFAULT_WAIT, json = false }) => {
  if (wait < 2 * SECOND || wait > HOUR) throw usageError('--wait is out of range. Give a span from 2s to 1h.');
  const say = (...lines: string[]): void => (json ? undefined : print(...lines));
  say(
    'A simulated agent meets a usage limit. The host, daemon and store are real,',
    'and live in a temporary folder. No account is used.',
    '',
  );
  const home = isolate();
  const interrupted = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(signal, () => interrupted.abort());
  let id: string | null = null;
  try {
    id = await startAgent(home, wait);
    const lateMs = await narrate(openReader() as Database, id, {
      json,
      deadline: Date.now() + wait + PATIENCE,
      signal: interrupted.signal,
    });
    if (lateMs === null) return 130;
    const lines = await finalScreen(id);
    say('', "The agent's screen:", ...lines.map((line) => `  ${paint('dim', '│')} ${printable(line)}`.trimEnd()), '');
    say(`Continued once, ${(lateMs / SECOND).toFixed(1)} s after the reset. Now with your own: acca run claude`);
    return 0;
  } finally {
    await tidy(home, id);
  }
};

/** From here on this process, and all that it starts, knows nothing of the user's own state or channels. */
function isolate(): string {
  const home = mkdtempSync(join(tmpdir(), 'acca-demo-'));
  for (const name of Object.keys(process.env)) {
    if (/^(ACCA_|SIMULATED_)/.test(name)) delete process.env[name];
  }
  process.env.ACCA_HOME = home;
  process.env.ACCA_DESKTOP = 'off';
  return home;
}

async function startAgent(home: string, wait: number): Promise<string> {
  const cwd = join(home, 'project');
  mkdirSync(cwd);
  const launch = { command: simulated.command, args: [TASK], env: definedOnly(process.env) };
  const options = { name: 'demo', cwd, ask: false, headless: false, shareOutput: false };
  const { hostId, session } = await prepareSession(simulated, launch, options);
  setProviderState(simulatedProfile(process.env), { kind: 'limit', until: 0, lastsMs: wait });
  const request = {
    type: 'launch',
    version: PROTOCOL_VERSION,
    launch,
    size: { cols: 74, rows: 24 },
    attach: false,
  } as const;
  (await joinHost(hostId, request, () => null)).host.end();
  return session.id;
}

/** Prints each status as it is reached. Returns how long after the reset the turn was accepted, or null if interrupted. */
async function narrate(
  db: Database,
  sessionId: string,
  run: { json: boolean; deadline: number; signal: AbortSignal },
): Promise<number | null> {
  const isLive = !run.json && process.stdout.isTTY;
  let shown: Status | null = null;
  let afterSeq = 0;
  let resetAt = 0;
  let countedDown = '';
  while (!run.signal.aborted) {
    if (Date.now() > run.deadline)
      throw new AccaError(`The demo got no further than ${shown}. Run acca doctor to find out why.`);
    for (const logged of readEvents(db, { sessionId, afterSeq }, 100)) {
      afterSeq = logged.seq;
      if (logged.event.type === 'reset.estimated') resetAt = logged.event.resetAt;
      const status = logged.stateAfter && statusOf({ state: logged.stateAfter });
      if (!status || status === shown) continue;
      shown = status;
      if (isLive) process.stdout.write(ERASE_LINE);
      printStatus(status, logged, run.json);
      if (status === 'RESUMED') return logged.at - resetAt;
    }
    const countdown =
      shown === 'WAITING' && resetAt > Date.now()
        ? `           ${formatDuration(resetAt - Date.now())} to go`
        : countedDown;
    if (countdown !== countedDown && !run.json)
      process.stdout.write(isLive ? `${ERASE_LINE}${countdown}` : `${countdown}\n`);
    countedDown = countdown;
    await delay(STEP_MS);
  }
  return null;
}

async function finalScreen(session: string): Promise<string[]> {
  for (;;) {
    const { lines } = await callDaemon(peekCommand, { session });
    if (!lines.at(-1)?.includes('esc to interrupt')) return lines;
    await delay(STEP_MS);
  }
}

function printStatus(status: Status, logged: LoggedEvent, json: boolean): void {
  const text = describeEvent(logged);
  if (json) print(JSON.stringify({ status, at: isoTime(logged.at), text }));
  else
    print(`${paint(STATUS_COLOURS[status], status.padEnd(10))} ${wrap(text, ' '.repeat(11)).join('\n').trimStart()}`);
}

async function tidy(home: string, sessionId: string | null): Promise<void> {
  const db = openReader();
  const host = db && sessionId && getSession(db, sessionId)?.hostProcess;
  db?.$client.close();
  if (sessionId) await callDaemon(stopCommand, { session: sessionId });
  if (host) await waitForEnd(host, PATIENCE);
  await stopDaemon();
  rmSync(home, { recursive: true, force: true });
}
