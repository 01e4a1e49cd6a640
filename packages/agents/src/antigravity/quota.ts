import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { toSpawn } from '@acca/platform/executables';
import type { UsageWindow } from '@acca/protocol/signals';
import { HOUR } from '@acca/protocol/time';
import type { FailureFacts, ProbeRequest, UsageReport } from '../adapter';
import { asList, asNumber, asObject, asText, type JsonObject, parseObject } from '../json';

/** The newest first. An older version would take either for a prompt, and spend quota on it. */
const USAGE_COMMANDS = [
  { since: '1.5.22', args: ['usage', '--json'] },
  { since: '1.1.11', args: ['-p', '/usage', '--output-format', 'json'] },
];

const LENGTHS: Record<string, string> = { '5h': 'five_hour', weekly: 'seven_day' };

/** Asks the CLI itself. Its login token is never used: that is against Google's terms. */
export async function probeUsage(request: ProbeRequest): Promise<UsageReport | null> {
  const version = /\d+\.\d+\.\d+/.exec(await outputOf(request, ['--version']))?.[0];
  if (!version) throw new Error('agy did not say its version.');
  const usage = USAGE_COMMANDS.find(({ since }) => version.localeCompare(since, 'en', { numeric: true }) >= 0);
  if (!usage) return null;
  const output = await outputOf(request, usage.args);
  const { groups } = asObject(asObject(parseObject(output.slice(output.indexOf('{'))).command).data);
  const windows = asList(groups)
    .flatMap((group) => asList(asObject(group).buckets))
    .flatMap((bucket) => windowOf(asObject(bucket)));
  if (windows.length === 0) throw new Error('agy named no quota.');
  return { windows, allowed: null, overage: null };
}

/** Names the stop's window as the probe does. Gemini models share one quota, and all others a second. */
export function inModelWindow(facts: FailureFacts, model: string, now: number): FailureFacts {
  if (!model) return facts;
  const length = facts.window ?? ((facts.resetAt ?? now) - now > 5 * HOUR ? 'seven_day' : 'five_hour');
  return { ...facts, window: `${length}_${/gemini/i.test(model) ? 'gemini' : '3p'}` };
}

function windowOf(bucket: JsonObject): UsageWindow[] {
  const [, group, length = ''] = /^([\w-]{1,60})-(\w{1,20})$/.exec(asText(bucket.id)) ?? [];
  // With the week used up, the 5-hour bucket is disabled and reads as full.
  if (!group || bucket.disabled === true) return [];
  const resetsAt = Date.parse(asText(bucket.reset_time)) || null;
  // A fraction of zero is left out. With no reset either, nothing is known.
  const remaining = asNumber(bucket.remaining_fraction) ?? (resetsAt === null ? null : 0);
  const window = `${LENGTHS[length] ?? length}_${group.replaceAll('-', '_')}`;
  // The reset of an unused window slides with the clock.
  return [
    {
      window,
      usedPercent: remaining === null ? null : Math.max(0, 100 - remaining * 100),
      resetsAt: remaining === 1 ? null : resetsAt,
    },
  ];
}

async function outputOf({ command, env, cwd, signal }: ProbeRequest, words: string[]): Promise<string> {
  const run = promisify(execFile)(...toSpawn(command, words, { cwd, env, signal }));
  run.child.stdin?.end();
  return (await run).stdout;
}
