import { spawnSync } from 'node:child_process';
import { constants } from 'node:os';
import { basename } from 'node:path';
import type { Launcher } from '@acca/agents/adapter';
import { loadLauncher } from '@acca/agents/registry';
import { localCaller } from '@acca/platform/caller';
import { withoutChannelSecrets } from '@acca/platform/environment';
import { findExecutable, toSpawn } from '@acca/platform/executables';
import { explainFault } from '@acca/platform/faults';
import { type InputOf, refuseSharingBy } from '@acca/protocol/command';
import type { runCommand } from '@acca/protocol/commands/sessions';
import { AccaError, usageError } from '@acca/protocol/errors';
import { handleOf } from '@acca/protocol/session';
import type { LocalSession } from '@acca/protocol/views';
import { type Launch, PROTOCOL_VERSION } from '@acca/protocol/wire';
import { print, printJson, warn } from '../output';
import type { Handler } from '../route';
import { prepareSession } from '../start-session';
import { sayFarewell } from '../terminal/farewell';
import { exitCodeOf, joinHost, terminalSize } from '../terminal/host-line';
import { InteractiveRelay } from '../terminal/interactive';
import { PipedRelay } from '../terminal/piped';

type Input = InputOf<typeof runCommand>;

/** Sees a started agent through, and returns the exit code. */
type Companion = () => Promise<number>;

export const run: Handler<typeof runCommand> = async (input) => {
  if (input.shareOutput) refuseSharingBy(localCaller());
  const adapter = await loadLauncher(input.agent);
  const launch = launchOf(adapter, input);
  if (adapter.modeOf(launch.args) === 'unsupervised') {
    if (input.detach)
      throw usageError('These arguments start no conversation that acca could continue. Leave out --detach.');
    return runBare(launch);
  }
  const accompany = await startSupervised(adapter, launch, input).catch((error: unknown) => {
    const fault = explainFault(error);
    if (input.detach || fault.exitCode === 2) throw fault;
    warn(`Running without supervision, so a limit will not be waited out. ${fault.message}`);
    return null;
  });
  return accompany ? accompany() : runBare(launch);
};

function launchOf(adapter: Launcher, { agent, args = [] }: Input): Launch {
  const env = withoutChannelSecrets(process.env);
  const isPath = basename(agent) !== agent;
  const command = findExecutable(isPath ? agent : adapter.command, env, process.cwd());
  if (command) return { command, args, env };
  if (isPath) throw new AccaError(`There is no program at ${agent}. Check the path.`);
  throw new AccaError(`${adapter.title} (${adapter.command}) is not on PATH. Install it: ${adapter.installHint}`);
}

async function startSupervised(adapter: Launcher, launch: Launch, input: Input): Promise<Companion> {
  const { name = null, ask = false, shareOutput = false, detach = false } = input;
  const hasTerminal = process.stdin.isTTY && process.stdout.isTTY;
  const headless = adapter.modeOf(launch.args) === 'headless' || !(detach || hasTerminal);
  const { hostId, session } = await prepareSession(adapter, launch, {
    name,
    ask,
    shareOutput,
    headless,
    cwd: process.cwd(),
  });
  const request = {
    type: 'launch',
    version: PROTOCOL_VERSION,
    launch,
    size: terminalSize(),
    attach: headless || !detach,
  } as const;
  if (headless) {
    const options = { sessionId: session.id, streams: adapter.streamsOutput(launch.args), detach };
    const { host, relay } = await joinHost(hostId, request, (channel) => new PipedRelay(channel, options));
    return async () => {
      const exitCode = await relay.finished.finally(() => host.socket.destroy());
      if (detach) warn('A detached headless run prints to nobody. For its answer, leave out --detach.');
      return detach && exitCode === 0 ? announce(session, input) : exitCode;
    };
  }
  if (detach) {
    (await joinHost(hostId, request, () => null)).host.end();
    return async () => announce(session, input);
  }
  const { host, relay } = await joinHost(hostId, request, (channel) => new InteractiveRelay(channel));
  return async () => sayFarewell(await relay.parted, session).finally(() => host.socket.destroy());
}

function announce(session: LocalSession, { json }: Input): number {
  if (json) printJson({ ...session, procState: 'alive' });
  else print(session.id);
  if (!json && process.stdout.isTTY) warn(`Running in the background. To look: acca peek ${handleOf(session)}`);
  return 0;
}

function runBare(launch: Launch): number {
  // The terminal sends these to the agent as well, and the agent decides what they mean.
  for (const signal of ['SIGINT', 'SIGQUIT'] as const) process.on(signal, () => {});
  const { status, signal, error } = spawnSync(
    ...toSpawn(launch.command, launch.args, { env: launch.env, stdio: 'inherit' }),
  );
  if (error) throw error;
  return exitCodeOf({ code: status ?? 0, signal: signal ? constants.signals[signal] : 0 });
}
