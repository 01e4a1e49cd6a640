import { labelOf } from '@acca/protocol/session';
import { formatLocalTime } from '@acca/protocol/time';
import { formatChange, type Trace, type TraceStep, verdictOf } from '@acca/web/inspector/trace';
import { type Colour, paint, wrap } from './output';

const INDENT = '    ';

export function traceLines(trace: Trace): string[] {
  const { session, steps } = trace;
  const now = Date.parse(trace.generatedAt);
  return [
    ...painted('bold', wrap(`${labelOf(session)} (${session.tool}): ${session.status}`)),
    ...wrap(session.next),
    '',
    ...steps.flatMap((step) => stepLines(step, now)),
    '',
    ...wrap(verdictOf(trace)),
  ];
}

function stepLines(step: TraceStep, now: number): string[] {
  const time = formatLocalTime(Date.parse(step.at), now, { seconds: true });
  const changes = step.changes.map((change) => `${change.field}: ${formatChange(change, now).join(' → ')}`);
  return [
    ...painted('bold', wrap(`${time} #${step.seq} ${step.type} from ${step.actor}`)),
    ...wrap(step.text, INDENT),
    ...(step.before === step.after ? [] : painted('cyan', wrap(`${step.before ?? 'start'} → ${step.after}`, INDENT))),
    ...changes.flatMap((change) => painted('dim', wrap(change, INDENT))),
    ...(step.ignored ? painted('yellow', wrap(`Ignored. ${step.ignored}`, INDENT)) : []),
    ...(step.mismatch ? painted('red', wrap(`Mismatch. ${step.mismatch}`, INDENT)) : []),
  ];
}

function painted(colour: Colour, lines: string[]): string[] {
  return lines.map((line) => paint(colour, line));
}
