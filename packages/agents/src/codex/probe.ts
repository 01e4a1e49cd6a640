import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { toSpawn } from '@acca/platform/executables';
import type { ProbeRequest, UsageReport } from '../adapter';
import { asObject, asText, type JsonObject, parseObject } from '../json';
import { windowsOf } from './windows';

const GREETING = { id: 1, method: 'initialize', params: { clientInfo: { name: 'acca', version: '1' } } };
const QUESTION = { id: 2, method: 'account/rateLimits/read' };

/** Asks a private app server, which uses Codex's own login and makes no model call. */
export async function probeUsage({ command, env, cwd, signal }: ProbeRequest): Promise<UsageReport> {
  const server = spawn(...toSpawn(command, ['app-server'], { cwd, env, signal }));
  server.stderr.resume();
  const send = (message: object): boolean => server.stdin.write(`${JSON.stringify(message)}\n`);
  const answer = new Promise<JsonObject>((resolve, reject) => {
    for (const emitter of [server, server.stdin]) emitter.on('error', reject);
    server.once('close', () => reject(new Error('Codex ended without an answer.')));
    createInterface(server.stdout).on('line', (line) => {
      const { id, error, result } = parseObject(line);
      if (error) reject(new Error(asText(asObject(error).message)));
      else if (id === GREETING.id) for (const message of [{ method: 'initialized' }, QUESTION]) send(message);
      else if (id === QUESTION.id) resolve(asObject(result));
    });
  });
  send(GREETING);
  return reportOf(await answer.finally(() => server.kill()));
}

function reportOf({ rateLimits, rateLimitsByLimitId, ordinaryUsageAllowed }: JsonObject): UsageReport {
  const byId = Object.values(asObject(rateLimitsByLimitId));
  return {
    windows: (byId.length > 0 ? byId : [rateLimits]).flatMap((limit) => windowsOf(asObject(limit))),
    allowed: typeof ordinaryUsageAllowed === 'boolean' ? ordinaryUsageAllowed : null,
    overage: null,
  };
}
