import { existsSync, mkdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, isAbsolute, resolve } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { AccaError } from '@acca/protocol/errors';
import { type Environment, pickVariables } from '../environment';
import { findExecutable } from '../executables';
import { packagePath, serviceRecordPath } from '../paths';
import { runToEnd } from '../run-to-end';
import { replaceFile } from '../text-file';
import { type ServiceRecord, serviceManager, serviceRecord } from './installed';
import { fill, type ServiceSpec } from './manager';
import { isLingering, setLingering } from './systemd';

/** Not the proxy variables, which can hold a password. */
const KEPT_VARIABLES = /^(XDG_(STATE|CONFIG|CACHE|DATA)_HOME|LANG|TZ|NODE_EXTRA_CA_CERTS)$/;

const UNREGISTER_PATIENCE_MS = 5000;

export function describeService(): ServiceSpec & { definition: string } {
  const { PATH = '', ACCA_HOME } = process.env;
  const folders = new Set([...PATH.split(delimiter).filter(isAbsolute), dirname(process.execPath)]);
  const env = {
    PATH: [...folders].join(delimiter),
    ...(ACCA_HOME ? { ACCA_HOME: resolve(ACCA_HOME) } : {}),
    ...pickVariables(process.env, (name) => KEPT_VARIABLES.test(name)),
  };
  const spec = { node: lastingPathOf(process.execPath, env), launcher: packagePath('bin', 'acca.cjs'), env };
  const { template, values } = serviceManager();
  return { ...spec, definition: fill(readFileSync(packagePath('deploy', template), 'utf8'), values(spec)) };
}

/** Homebrew and snap remove a versioned folder at their next update, and keep a link to the present one. */
export function lastingPathOf(node: string, env: Environment): string {
  const links = [node.replace(/^(\/snap\/node)\/\d+/, '$1/current'), findExecutable('node', env, dirname(node))];
  // fnm's links last only as long as one shell.
  const lasting = links.find(
    (link) =>
      link && link !== node && !link.includes('fnm_multishells') && existsSync(link) && realpathSync(link) === node,
  );
  return lasting ?? node;
}

export async function refuseWithoutManager(): Promise<void> {
  const { probe, title } = serviceManager();
  const ran = probe && (await runToEnd(probe.step));
  if (ran && !ran.ok) throw new AccaError(`A ${title} cannot be set up from here: ${ran.complaint}. ${probe.remedy}`);
}

/** There is one service for the user, which a command in a scratch ACCA_HOME must neither take over nor remove. */
export function refuseAnotherHomesService(): void {
  const { path, homeIn } = serviceManager();
  if (!homeIn || !existsSync(path) || serviceRecord()) return;
  const theirs = homeIn(readFileSync(path, 'utf8'));
  if (theirs === describeService().env.ACCA_HOME) return;
  const [owner, remedy] = theirs
    ? [`ACCA_HOME=${theirs}`, 'with that set']
    : ['the usual folders', 'without ACCA_HOME'];
  throw new AccaError(`The service is installed for ${owner}. To remove it, run acca service uninstall ${remedy}.`);
}

/** Registers the service, in place of any earlier one. Returns whether it will run with nobody logged in. */
export async function installService(): Promise<{ lingering: boolean | null }> {
  const manager = serviceManager();
  const service = describeService();
  await unregister();
  mkdirSync(dirname(manager.path), { recursive: true });
  writeFileSync(manager.path, manager.encode(service.definition), { mode: 0o644 });
  for (const step of manager.register) {
    const { ok, complaint } = await runToEnd(step);
    if (!ok)
      throw new AccaError(`${step.join(' ')} failed: ${complaint}. Mend that, then run acca service install again.`);
  }
  const wasLingering = process.platform === 'linux' ? await isLingering() : null;
  const turnedOn = wasLingering === false && (await setLingering(true));
  const record: ServiceRecord = { ...service, enabledLingering: turnedOn || !!serviceRecord()?.enabledLingering };
  replaceFile(serviceRecordPath(), JSON.stringify(record));
  return { lingering: turnedOn || wasLingering };
}

export function isServiceInstalled(): boolean {
  return existsSync(serviceManager().path) || existsSync(serviceRecordPath());
}

export async function uninstallService(): Promise<void> {
  await unregister();
  if (serviceRecord()?.enabledLingering) await setLingering(false);
  for (const path of [serviceManager().path, serviceRecordPath()]) rmSync(path, { force: true });
}

// A step fails if there is nothing to undo, which is as good.
async function unregister(): Promise<void> {
  const { unregister: steps, isRegistered } = serviceManager();
  for (const step of steps) await runToEnd(step);
  // launchd lets go a moment after it has answered, and until then refuses to load the agent again.
  const deadline = performance.now() + UNREGISTER_PATIENCE_MS;
  while ((await runToEnd(isRegistered)).ok && performance.now() < deadline) await delay(100);
}
