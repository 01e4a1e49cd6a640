import { rmSync, writeFileSync } from 'node:fs';
import { explainFault } from '@acca/platform/faults';
import { keepHeapSmall } from '@acca/platform/heap';
import { log } from '@acca/platform/log-file';
import { bundledPath, daemonRecordPath, storePath } from '@acca/platform/paths';
import { identify } from '@acca/platform/processes';
import { SECOND } from '@acca/protocol/time';
import { openWriter } from '@acca/store/writer';
import { config, Subscription } from 'rxjs';
import { detector } from './actors/detector';
import { estimator } from './actors/estimator';
import { outbox } from './actors/outbox';
import { probe } from './actors/probe';
import { scheduler } from './actors/scheduler';
import { succession } from './actors/succession';
import { Bus } from './bus';
import { briefing } from './commands/briefing';
import { sessionRegistration } from './commands/create-session';
import { Commands } from './commands/registry';
import { serveCommands } from './commands/server';
import { sessionCommands } from './commands/sessions';
import type { Actor, Daemon } from './daemon';
import { Hosts } from './hosts/hosts';
import { usageActors } from './usage/actors';

const CORE: Actor[] = [
  outbox,
  ...usageActors,
  detector,
  estimator,
  scheduler,
  succession,
  probe,
  sessionRegistration,
  sessionCommands,
  briefing,
];

/** Runs the daemon in this process, which must hold the lock, until it is told to stop. */
export async function runDaemon(extras: Actor[]): Promise<void> {
  keepHeapSmall();
  const db = openWriter(storePath(), bundledPath('migrations'));
  const bus = new Bus(db);
  const daemon: Daemon = { db, bus, commands: new Commands(), hosts: new Hosts(db, bus), briefers: [] };
  bus.publish({ actor: 'daemon', event: { type: 'daemon.started', pid: process.pid } });
  writeFileSync(daemonRecordPath(), JSON.stringify(identify(process.pid)), { mode: 0o600 });
  const recover = recoverFromFaults(bus);

  const actors = new Subscription();
  // The extras come first, so that they hear of all that recovery sets off. None may keep the core from starting.
  for (const actor of extras) actors.add((await Promise.resolve(daemon).then(actor).catch(recover)) ?? undefined);
  for (const actor of CORE) actors.add((await actor(daemon)) ?? undefined);
  actors.add(daemon.hosts.start());
  const server = await serveCommands(daemon.commands);

  const stop = (): void => {
    try {
      server.close();
      actors.unsubscribe();
      rmSync(daemonRecordPath(), { force: true });
      bus.publish({ actor: 'daemon', event: { type: 'daemon.stopped' } });
      db.$client.close();
    } finally {
      process.exit(0);
    }
  };
  for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP'] as const) process.once(signal, stop);
}

/** A write can fail for a while, on a full disk or a locked store. Actors work from state, so another look mends it. */
function recoverFromFaults(bus: Bus): (error: unknown) => undefined {
  let retry: NodeJS.Timeout | undefined;
  const recover = (error: unknown): undefined => {
    if (retry) return;
    log('error', explainFault(error).message);
    retry = setTimeout(() => {
      retry = undefined;
      bus.revisit();
    }, 2 * SECOND);
  };
  config.onUnhandledError = recover;
  process.on('uncaughtException', recover);
  return recover;
}
