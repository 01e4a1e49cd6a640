import { callDaemon } from '@acca/platform/daemon-client';
import { keepWaitCommand } from '@acca/protocol/commands/sessions';
import { handleOf } from '@acca/protocol/session';
import { describeWait, type LocalSession } from '@acca/protocol/views';
import type { SessionGlance } from '@acca/protocol/wire';
import { warn } from '../output';
import { exitCodeOf } from './host-line';
import type { Parting } from './interactive';

export const DAEMON_DOWN = 'The agent was stopped while the daemon is down. To have it continued: acca daemon start';

/** Tells the user what becomes of the session that their terminal has left, and returns the exit code. */
export async function sayFarewell(parting: Parting, session: LocalSession): Promise<number> {
  const label = handleOf(session);
  if (parting.type === 'lost') {
    warn(`The session's host was lost. A pending wait is kept. To go back: acca attach ${label}`);
    return 1;
  }
  if (parting.type === 'released') {
    warn(
      parting.why === 'detached'
        ? `Detached. To go back: acca attach ${label}`
        : `${label} was attached in another terminal.`,
    );
    return 0;
  }
  const { glance, stopped } = parting;
  if (!glance && stopped) warn(DAEMON_DOWN);
  if (glance?.status === 'WAITING')
    warn(`The wait is kept. ${describeGlance(glance)} To drop it: acca cancel ${label}`);
  if (glance?.status === 'BLOCKED') warn(`${label} is BLOCKED. ${describeGlance(glance)}`);
  if (glance?.canKeep && (await confirm('acca: Continue this conversation when the limit resets? [y/N] '))) {
    warn(`The wait is kept. ${(await callDaemon(keepWaitCommand, { session: session.id })).next}`);
  }
  return exitCodeOf(parting);
}

export function describeGlance({ resetAt, resetSource, reason, status }: SessionGlance): string {
  return status === 'WAITING' && resetAt !== null ? describeWait(resetAt, resetSource, Date.now()) : (reason ?? '');
}

async function confirm(question: string): Promise<boolean> {
  const { createInterface } = await import('node:readline');
  const reader = createInterface({ input: process.stdin, output: process.stderr });
  return new Promise((resolve) => {
    reader.once('close', () => resolve(false));
    reader.once('SIGINT', () => reader.write('\n'));
    reader.question(question, (answer) => {
      resolve(/^y(es)?$/i.test(answer.trim()));
      reader.close();
    });
  });
}
