import { writeFileSync } from 'node:fs';
import type { inspectCommand } from '@acca/protocol/commands/web';
import { AccaError, codeOf, messageOf, usageError } from '@acca/protocol/errors';
import type { Session } from '@acca/protocol/session';
import { openReader } from '@acca/store/database';
import { openSessions, recentlyEndedSessions, resolveSession } from '@acca/store/sessions';
import { Replay } from '@acca/web/inspector/replay';
import { inspectorPage, inspectorSite } from '@acca/web/inspector/site';
import { print, printJson } from '../output';
import type { Handler } from '../route';
import { serveSite } from '../serve-site';
import { traceLines } from '../trace-lines';

export const inspect: Handler<typeof inspectCommand> = async (input) => {
  const outputs = (['port', 'out', 'text', 'json'] as const).filter((option) => input[option] !== undefined);
  if (outputs.length > 1) throw usageError(`--${outputs.join(' and --')} do not go together. Give one of them.`);
  const { id } = sessionToInspect(input.session);
  if (input.json) printJson(new Replay(id, Infinity).read());
  else if (input.text) print(traceLines(new Replay(id, Infinity).read()).join('\n'));
  else if (input.out !== undefined) writeReport(input.out, await inspectorPage(new Replay(id).read()));
  else await serveSite('Inspector', await inspectorSite(new Replay(id)), input.port ?? 0);
};

function sessionToInspect(wanted: string | undefined): Session {
  const db = openReader();
  try {
    const meansLast = db && wanted === undefined && openSessions(db).length === 0;
    const [last] = meansLast ? recentlyEndedSessions(db, 0, 1) : [];
    return last ?? resolveSession(db, wanted);
  } finally {
    db?.$client.close();
  }
}

function writeReport(path: string, html: string): void {
  try {
    writeFileSync(path, html, { flag: 'wx' });
  } catch (error) {
    const cause = { EEXIST: 'it exists already', ENOENT: 'its folder does not exist' }[codeOf(error) ?? ''];
    throw new AccaError(`Cannot write "${path}": ${cause ?? messageOf(error)}. Give --out another file.`);
  }
  print(`Wrote ${path}`, 'It holds no path, conversation id, command line, prompt or agent output.');
}
