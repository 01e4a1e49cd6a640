import { agentNames } from '@acca/agents/registry';
import { explainFault } from '@acca/platform/faults';
import type { doctorCommand, serviceStatusCommand } from '@acca/protocol/commands/operations';
import { checkAgent } from '../doctor/agents';
import { checkPermissions, checkSettings } from '../doctor/files';
import { type Finding, failureFrom, type Outcome, skip } from '../doctor/finding';
import { checkHookRelay, checkNativeModule, checkNode } from '../doctor/runtime';
import { checkDaemon, checkService, checkWakefulness } from '../doctor/service';
import { type Colour, paint, print, printJson, wrap } from '../output';
import type { Handler } from '../route';

type Check = () => Outcome | Outcome[] | Promise<Outcome | Outcome[]>;

const COLOURS: Record<Finding['status'], Colour> = { ok: 'green', skip: 'dim', warn: 'yellow', fail: 'red' };
const INDENT = ' '.repeat('warn  better-sqlite3  '.length);

export const doctor: Handler<typeof doctorCommand> = async ({ json }) => show(await examine(), json);

export const serviceStatus: Handler<typeof serviceStatusCommand> = async ({ json }) =>
  show([...(await findingsOf('service', checkService)), ...(await findingsOf('daemon', checkDaemon))], json);

function show(findings: Finding[], json?: boolean): number {
  const failed = findings.filter(({ status }) => status === 'fail').length;
  if (json) printJson({ ok: failed === 0, findings });
  else
    print(...findings.flatMap(findingLines), '', failed === 0 ? 'No check failed.' : `Checks that failed: ${failed}.`);
  return failed === 0 ? 0 : 1;
}

async function examine(): Promise<Finding[]> {
  const sqlite = checkNativeModule('better-sqlite3');
  const withStore =
    (check: Check): Check =>
    async () =>
      (await sqlite).status === 'ok' ? check() : skip('It needs better-sqlite3.');
  const checks: [string, Check][] = [
    ['node', checkNode],
    ['better-sqlite3', () => sqlite],
    ['node-pty', () => checkNativeModule('node-pty')],
    ...agentNames().map((name): [string, Check] => [name, () => checkAgent(name)]),
    ['hooks', checkHookRelay],
    ['settings', checkSettings],
    ['store', withStore(async () => (await import('../doctor/store')).checkStore())],
    ['permissions', checkPermissions],
    ['daemon', withStore(checkDaemon)],
    ['service', checkService],
    ['keep awake', checkWakefulness],
    ['channels', withStore(async () => (await import('../doctor/channels')).checkEachChannel())],
  ];
  return (await Promise.all(checks.map(([name, check]) => findingsOf(name, check)))).flat();
}

/** One check's fault is its finding, and keeps no other from running. */
async function findingsOf(name: string, check: Check): Promise<Finding[]> {
  const outcomes = await Promise.resolve()
    .then(() => check())
    .catch((error: unknown) => failureFrom(explainFault(error).message.replace(/ Run acca doctor.*/, '')));
  return [outcomes].flat().map((outcome) => ({ check: name, ...outcome }));
}

function findingLines({ check, status, detail, remedy }: Finding): string[] {
  const [first = '', ...rest] = wrap(detail, INDENT);
  const lead = `${paint(COLOURS[status], status.padEnd(4))}  ${wrap(check).join(' ').padEnd(14)}  `;
  const advice = remedy ? wrap(remedy, INDENT).map((line) => paint(status === 'skip' ? 'dim' : 'bold', line)) : [];
  return [lead + first.trimStart(), ...rest, ...advice];
}
