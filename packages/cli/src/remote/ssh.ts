import { type ChildProcess, type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { hostname, userInfo } from 'node:os';
import { pickVariables, withoutChannelSecrets } from '@acca/platform/environment';
import { findExecutable, toSpawn } from '@acca/platform/executables';
import { hostSection } from '@acca/platform/settings/operations';
import { readNamedSections } from '@acca/platform/settings/read';
import { keyOf } from '@acca/platform/settings/statements';
import { AccaError, usageError } from '@acca/protocol/errors';
import { oneLine } from '@acca/protocol/text';
import { CARRIED_VARIABLES, type Envelope, RELAYED, RELAYED_TERMINAL, TOKEN_CARRIER } from './envelope';

export interface Machine {
  name: string;
  destination: string;
  command: string;
  folder?: string;
}

const SSH_FAILED = 255;
const NOT_FOUND = [127, 9009];

// Nothing here touches how host keys are checked: that stays the user's own set-up.
const OPTIONS = ['ClearAllForwardings=yes', 'ServerAliveInterval=15', 'EscapeChar=none', 'RemoteCommand=none'];

export function configuredMachines(): Machine[] {
  return [...readNamedSections(hostSection)].map(([name, { ssh, command, folder }]) => {
    return { name, destination: ssh ?? name, command, folder };
  });
}

/** A name that config.toml does not list is left to ssh. */
export function machineNamed(name: string): Machine {
  return configuredMachines().find((machine) => machine.name === name) ?? { name, destination: name, command: 'acca' };
}

/** Runs acca there on pipes. Its stdin is left open. */
export function startPiped(machine: Machine, args: string[], options: string[] = []): ChildProcessWithoutNullStreams {
  const envelope = Buffer.from(JSON.stringify(envelopeFor(machine, args)));
  const words = ['-T', ...sshArguments(machine, options, `${RELAYED} ${envelope.length}`)];
  // Hidden, ssh would get a console of its own, and ask for a password or about a host key where nobody sees it.
  const ssh = spawn(...toSpawn(sshProgram(), words, { env: withoutChannelSecrets(process.env), windowsHide: false }));
  ssh.stdin.on('error', () => {}).write(envelope);
  return ssh;
}

/** Runs acca there, and lends it this terminal. */
export function startOnTerminal(machine: Machine, args: string[]): ChildProcess {
  const { env: carried, ...rest } = envelopeFor(machine, args);
  const { ACCA_LEAD_TOKEN: token, ...env } = carried;
  const envelope: Envelope = { ...rest, env, hasCarriedToken: Boolean(token) };
  const encoded = Buffer.from(JSON.stringify(envelope)).toString('base64url');
  const options = ['LogLevel=ERROR', ...(token ? [`SendEnv=${TOKEN_CARRIER}`] : [])];
  const words = ['-t', ...sshArguments(machine, options, `${RELAYED_TERMINAL} ${encoded}`)];
  const variables = { ...withoutChannelSecrets(process.env), [TOKEN_CARRIER]: token };
  return spawn(...toSpawn(sshProgram(), words, { env: variables, stdio: 'inherit' }));
}

export function exitOf(ssh: ChildProcess): Promise<number> {
  return new Promise((resolve, reject) => ssh.once('error', reject).once('close', (code) => resolve(code ?? 1)));
}

/** What to do about an exit code that came from ssh or the shell there, rather than from acca. */
export function adviceFor({ name, destination }: Machine, exitCode: number): string | null {
  if (exitCode === SSH_FAILED) return `${name} could not be reached. Check that this works: ssh ${destination}`;
  if (!NOT_FOUND.includes(exitCode)) return null;
  const key = keyOf(['hosts', name, 'command']);
  return `ssh finds no acca on ${name}. Install it there, or give its full path: acca config set ${key} PATH`;
}

function envelopeFor({ folder }: Machine, args: string[]): Envelope {
  const env = pickVariables(process.env, (name, value) => CARRIED_VARIABLES.includes(name) && value !== '');
  // People who share an account there are still told apart.
  return { args, folder, env: { ACCA_AS: `${userInfo().username}@${hostname().split('.')[0]}`, ...env } };
}

function sshArguments({ destination, command }: Machine, options: string[], request: string): string[] {
  // ssh hands the name to the shell that runs a ProxyCommand.
  if (!/^\w[\w.@:/%+[\]-]*$/.test(destination)) {
    throw usageError(`"${oneLine(destination)}" is not a host. Give a name from ~/.ssh/config, or user@address.`);
  }
  return [...[...options, ...OPTIONS].flatMap((option) => ['-o', option]), '--', destination, `${command} ${request}`];
}

function sshProgram(): string {
  const ssh = findExecutable('ssh', process.env, process.cwd());
  if (!ssh) throw new AccaError('Other machines are reached with ssh, which is not on PATH. Install OpenSSH.');
  return ssh;
}
