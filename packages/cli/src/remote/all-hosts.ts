import type { Readable } from 'node:stream';
import { setTimeout as delay } from 'node:timers/promises';
import { messageOf } from '@acca/protocol/errors';
import { STATUS_OF_STATE } from '@acca/protocol/session';
import { oneLine } from '@acca/protocol/text';
import type { Overview } from '@acca/store/overview';
import * as z from 'zod/mini';
import { adviceFor, configuredMachines, exitOf, type Machine, startPiped } from './ssh';

export type HostOverview = { host: string } & ({ overview: Overview; error: null } | { overview: null; error: string });

const PATIENCE_MS = 15_000;
const MAX_ANSWER_CHARACTERS = 16 * 1024 * 1024;
const MAX_TEXT_CHARACTERS = 1000;

/** Nobody could answer the questions of several logins at once. */
const UNATTENDED = ['BatchMode=yes', 'ConnectTimeout=5'];

const word = z.string().check(z.maxLength(64));
const time = z.iso.datetime();
const overviewShape = z.looseObject({
  daemon: z.object({ running: z.boolean(), pid: z.nullable(z.int()) }),
  sessions: z.array(
    z.looseObject({
      id: word,
      name: z.nullable(z.string()),
      tool: word,
      status: z.enum(Object.values(STATUS_OF_STATE)),
      cwd: z.string(),
      next: z.string(),
      resetAt: z.nullable(time),
    }),
  ),
  usage: z.array(
    z.looseObject({
      tool: word,
      profile: z.string(),
      window: word,
      usedPercent: z.nullable(z.number().check(z.gte(0), z.lte(10_000))),
      resetsAt: z.nullable(time),
      observedAt: time,
    }),
  ),
});

/** Asks every machine in config.toml for its status, all at once. Each text in an answer is safe to print. */
export function askAllHosts({ all }: { all: boolean }): Promise<HostOverview[]> {
  return Promise.all(
    configuredMachines().map((machine) => {
      const host = oneLine(machine.name);
      return ask(machine, all).then(
        (overview) => ({ host, overview, error: null }),
        (error: unknown) => ({ host, overview: null, error: tamed(messageOf(error)) }),
      );
    }),
  );
}

async function ask(machine: Machine, all: boolean): Promise<Overview> {
  const ssh = startPiped(
    { ...machine, folder: undefined },
    ['status', '--json', ...(all ? ['--all'] : [])],
    UNATTENDED,
  );
  ssh.stdin.end();
  const late = delay(PATIENCE_MS, null, { ref: false }).then(() => {
    throw new Error(`No answer within ${PATIENCE_MS / 1000} s.`);
  });
  try {
    const answered = Promise.all([exitOf(ssh), collect(ssh.stdout), collect(ssh.stderr)]);
    const [exitCode, answer, complaint] = await Promise.race([answered, late]);
    if (exitCode === 0) return readOverview(answer);
    const cause = complaint.trim().split('\n').at(-1)?.replace(/\.?$/, '.');
    throw new Error(`${cause} ${adviceFor(machine, exitCode) ?? ''}`);
  } finally {
    ssh.kill();
    for (const output of [ssh.stdout, ssh.stderr]) output.destroy();
  }
}

async function collect(output: Readable): Promise<string> {
  let text = '';
  for await (const chunk of output.setEncoding('utf8')) {
    text += chunk;
    if (text.length > MAX_ANSWER_CHARACTERS) throw new Error('Its answer is longer than 16 MiB.');
  }
  return text;
}

export function readOverview(answer: string): Overview {
  try {
    // A shell's start-up file may have printed a greeting first.
    const json = answer.slice(answer.search(/^\{/m));
    const parsed: unknown = JSON.parse(json, (_key, value) => (typeof value === 'string' ? tamed(value) : value));
    return overviewShape.parse(parsed) as unknown as Overview;
  } catch {
    throw new Error('Its answer is not an acca status. Install the same acca on both machines.');
  }
}

function tamed(text: string): string {
  return oneLine(text.slice(0, MAX_TEXT_CHARACTERS));
}
