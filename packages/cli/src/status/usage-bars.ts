import { accountOf } from '@acca/protocol/session';
import { oneLine } from '@acca/protocol/text';
import { formatDuration, formatLocalTime, MINUTE } from '@acca/protocol/time';
import { describeForecast, type LocalUsage, READ_FAULTS, type ReadFault, windowLabel } from '@acca/protocol/usage';
import type { Overview } from '@acca/store/overview';
import type { Account } from '@acca/store/usage';
import { type Colour, paint, shortPath, WIDTH, wrap } from '../output';

/** A label and its bar share these columns. */
const LABEL_AND_BAR = 28;
const MAX_LABEL_WIDTH = 18;
const MAX_TOOL_WIDTH = 24;
const RESET_WIDTH = 'resets Jan 15 19:49 (in 23h 59m)'.length;

/** Each account with a bar for each of its windows. One that is out of use, with nothing current, is left out. */
export function usageLines({ usage, unknownUsage, sessions }: Overview, now: number): string[] {
  const inUse = new Set(sessions.filter(({ status }) => status !== 'EXITED').map(accountOf));
  const accounts = [...new Set(usage.map(accountOf))]
    .map((account) => usage.filter((row) => accountOf(row) === account))
    .filter((rows) => rows.some((row) => inUse.has(accountOf(row)) || isCurrent(row, now)));
  const labelWidth = Math.min(MAX_LABEL_WIDTH, Math.max(8, ...accounts.flat().map((row) => labelOf(row).length)));
  return [
    ...accounts.flatMap((rows) => [
      ...rows.slice(0, 1).map(heading),
      ...rows.flatMap((row) => windowLines(row, labelWidth, now)),
      ...faultLines(rows[0]?.fault, 'These are the last known figures.'),
    ]),
    ...unknownUsage.flatMap((account) => [
      heading(account),
      paint('dim', '  Usage unknown: nothing has been read yet.'),
      ...faultLines(account.fault, ''),
    ]),
  ];
}

function isCurrent({ usedPercent, resetsAt }: LocalUsage, now: number): boolean {
  return usedPercent !== null || Date.parse(resetsAt ?? '') > now;
}

function heading({ tool, profile }: Account): string {
  const name = oneLine(tool).slice(0, MAX_TOOL_WIDTH);
  return `${paint('bold', name)}  ${paint('dim', shortPath(profile, WIDTH - name.length - 2))}`;
}

function windowLines(row: LocalUsage, labelWidth: number, now: number): string[] {
  const label = labelOf(row);
  const fitted = label.length > labelWidth ? `${label.slice(0, labelWidth - 1)}…` : label.padEnd(labelWidth);
  const meter = meterText(row.usedPercent, LABEL_AND_BAR - labelWidth);
  const age = paint('dim', ageText(now - Date.parse(row.observedAt)));
  const line = `  ${fitted} ${meter}  ${resetText(row, now).padEnd(RESET_WIDTH)} ${age}`;
  const limitAt = typeof row.limitAt === 'string' ? Date.parse(row.limitAt) : 0;
  if (!(limitAt > now)) return [line];
  return [line, `  ${' '.repeat(labelWidth)} ${paint('yellow', `${describeForecast(limitAt, now)} at this rate`)}`];
}

function labelOf({ window }: LocalUsage): string {
  return oneLine(windowLabel(window));
}

/** Rounded down, so that a window looks full only when it is. */
function meterText(usedPercent: number | null, width: number): string {
  if (usedPercent === null) return paint('dim', 'unknown'.padEnd(width + ' 100%'.length));
  const percent = Math.min(100, Math.floor(usedPercent));
  const filled = Math.max(Math.sign(percent), Math.floor((percent * width) / 100));
  const colour: Colour = percent >= 100 ? 'red' : percent >= 80 ? 'yellow' : 'green';
  return `${paint(colour, '█'.repeat(filled))}${paint('dim', '░'.repeat(width - filled))} ${`${percent}%`.padStart(4)}`;
}

function resetText({ resetsAt }: LocalUsage, now: number): string {
  if (resetsAt === null) return 'reset time unknown';
  const at = Date.parse(resetsAt);
  const time = formatLocalTime(at, now);
  return at > now ? `resets ${time} (in ${formatDuration(at - now)})` : `was reset at ${time}`;
}

function ageText(ms: number): string {
  return ms < MINUTE ? 'just now' : `${formatDuration(ms).split(' ')[0]} ago`;
}

function faultLines(fault: ReadFault | null | undefined, consequence: string): string[] {
  if (typeof fault !== 'string') return [];
  const cause = READ_FAULTS[Object.hasOwn(READ_FAULTS, fault) ? fault : 'failed'];
  return wrap(`The last read failed: ${cause}. ${consequence}`, '  ').map((line) => paint('yellow', line));
}
