import { readSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { pickVariables } from '@acca/platform/environment';
import { AccaError, usageError } from '@acca/protocol/errors';
import { oneLine } from '@acca/protocol/text';
import { CARRIED_VARIABLES, type Envelope, RELAYED, TOKEN_CARRIER } from './envelope';

const MAX_ENVELOPE_BYTES = 4 * 1024 * 1024;
const HANG_UP_CHECK_MS = 1000;

/** Takes on the folder and identity that `acca --host` sent from another machine, and returns its arguments. */
export function receive([flag, word = '']: string[]): string[] {
  const { args, folder, env, hasCarriedToken } = openEnvelope(flag, word);
  Object.assign(
    process.env,
    pickVariables(env, (name) => CARRIED_VARIABLES.includes(name)),
  );
  if (hasCarriedToken) takeCarriedToken();
  // ssh reads no profile for a command, so the places where npm and the agents' installers put programs are missing.
  process.env.PATH = [process.env.PATH, dirname(process.execPath), join(homedir(), '.local', 'bin')].join(delimiter);
  if (folder) enter(folder.replace(/^~(?=$|[\\/])/, homedir));
  if (flag === RELAYED) endWithTheConnection();
  // `acca verify` looks there for the `--` that the parser drops.
  process.argv.splice(2, Infinity, ...args);
  return args;
}

function openEnvelope(flag: string | undefined, word: string): Envelope {
  try {
    const bytes = flag === RELAYED ? readExactly(Number(word)) : Buffer.from(word, 'base64url');
    const envelope = JSON.parse(bytes.toString()) as Envelope;
    return { ...envelope, args: envelope.args.map(String), env: { ...envelope.env } };
  } catch {
    throw usageError('The request from acca --host did not arrive whole. Install the same acca on both machines.');
  }
}

// What follows on stdin belongs to the command, so nothing may be read ahead.
function readExactly(length: number): Buffer {
  const bytes = Buffer.alloc(Math.min(length, MAX_ENVELOPE_BYTES));
  for (let filled = 0, count = 1; filled < bytes.length && count > 0; filled += count) {
    count = readSync(0, bytes, filled, bytes.length - filled, null);
  }
  return bytes;
}

function takeCarriedToken(): void {
  const token = process.env[TOKEN_CARRIER];
  if (!token) {
    throw new AccaError(
      `sshd dropped the lead token. Add "AcceptEnv ${TOKEN_CARRIER}" to its sshd_config, or unset ACCA_LEAD_TOKEN.`,
    );
  }
  process.env.ACCA_LEAD_TOKEN = token;
  delete process.env[TOKEN_CARRIER];
}

function enter(folder: string): void {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new AccaError(`There is no folder ${oneLine(folder)} on that machine. Check --cwd, or the host's settings.`);
  }
  process.chdir(folder);
}

/** Without a terminal sshd sends no hang-up, and `log --follow` would run for ever. */
function endWithTheConnection(): void {
  const parent = process.ppid;
  setInterval(() => process.ppid === parent || process.kill(process.pid, 'SIGHUP'), HANG_UP_CHECK_MS).unref();
}
