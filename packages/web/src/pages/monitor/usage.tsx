import { formatDuration, MINUTE } from '@acca/protocol/time';
import { describeForecast, isUsedUp, READ_FAULTS } from '@acca/protocol/usage';
import type { VNode } from 'preact';
import type { MonitorStatus, MonitorUsage } from '../../monitor/view';
import { Time, type Tone } from '../parts';

/** A reading older than this is shown with its age. */
const FRESH_FOR = 15 * MINUTE;
const NEARLY_FULL = 90;

interface Props {
  usage: MonitorUsage;
  now: number;
}

export function Usage({ status: { usage, unknownUsage }, now }: { status: MonitorStatus; now: number }): VNode {
  return (
    <section aria-labelledby="usage">
      <h2 id="usage">Usage</h2>
      {usage.length + unknownUsage.length === 0 ? (
        <p class="card empty">
          <strong>No usage readings yet</strong>
          <span>They appear once an agent that reports its usage has had a turn.</span>
        </p>
      ) : (
        <ul class="windows">
          {usage.map((each) => (
            <Window key={`${each.account} ${each.window}`} usage={each} now={now} />
          ))}
          {unknownUsage.map((each, position) => (
            <Unread key={position} {...each} />
          ))}
        </ul>
      )}
    </section>
  );
}

function Window({ usage, now }: Props): VNode {
  const { account, label, usedPercent, resetsAt, limitAt, fault } = usage;
  const age = now - Date.parse(usage.observedAt);
  const isOld = age > FRESH_FOR || fault !== null;
  return (
    <li class={`card window ${toneOf(usage)}`}>
      <div class="heading">
        <h3>
          {account} <span class="muted">{label}</span>
        </h3>
        {usedPercent === null ? (
          <span class="muted">unknown</span>
        ) : (
          <span class="figure">{Math.floor(usedPercent)}%</span>
        )}
      </div>
      <div class="bar" aria-hidden="true">
        <i style={{ width: `${Math.min(100, usedPercent ?? 0)}%` }} />
      </div>
      <p class="outlook">
        {resetsAt === null ? 'Reset time unknown' : describeReset(Date.parse(resetsAt) - now)}
        {isUsedUp(usage) && <strong> · used up</strong>}
        {limitAt && <strong class="forecast">At this rate, {describeForecast(Date.parse(limitAt), now)}</strong>}
        {isOld && (
          <span class="muted age">
            Last read {formatDuration(age)} ago{fault && `: ${READ_FAULTS[fault]}`}
          </span>
        )}
      </p>
      <RecentUse usage={usage} now={now} />
    </li>
  );
}

function Unread({ account, fault }: MonitorStatus['unknownUsage'][number]): VNode {
  return (
    <li class="card window quiet">
      <div class="heading">
        <h3>{account}</h3>
        <span class="muted">unknown</span>
      </div>
      <div class="bar" aria-hidden="true" />
      <p class="outlook muted">{fault ? `The last read failed: ${READ_FAULTS[fault]}` : 'Nothing has been read yet'}</p>
    </li>
  );
}

function describeReset(left: number): string {
  return left > 0 ? `Resets in ${formatDuration(left)}` : `Reset ${formatDuration(-left)} ago`;
}

function toneOf(usage: MonitorUsage): Tone {
  if (usage.usedPercent === null) return 'quiet';
  if (isUsedUp(usage)) return 'bad';
  return usage.limitAt !== null || usage.usedPercent >= NEARLY_FULL ? 'wait' : 'good';
}

function RecentUse({ usage: { recent, limitAt }, now }: Props): VNode | null {
  const [first] = recent.readings;
  const last = recent.readings.at(-1);
  if (!first || !last) return null;
  const from = Date.parse(recent.from);
  const point = (at: string, percent: number): string => {
    const x = (100 * (Date.parse(at) - from)) / (Date.parse(recent.to) - from);
    return `${Math.min(100, x).toFixed(2)},${100 - Math.min(100, percent)}`;
  };
  const line = recent.readings.map(({ at, usedPercent }) => point(at, usedPercent)).join(' ');
  const latest = point(last.at, last.usedPercent);
  return (
    <figure>
      <svg class="chart" viewBox="0 0 100 100" preserveAspectRatio="none" role="img">
        <title>{`Recent use, from ${Math.floor(first.usedPercent)}% to ${Math.floor(last.usedPercent)}%`}</title>
        <path class="bounds" d="M0,0H100M0,100H100" />
        <path class="area" d={`M${point(first.at, 0)} ${line} ${point(last.at, 0)}Z`} />
        <path d={`M${line}`} />
        {limitAt && <path class="ahead" d={`M${latest} ${point(limitAt, 100)}`} />}
        <path class="latest" d={`M${latest}h0`} />
      </svg>
      <figcaption class="muted">
        <Time at={recent.from} now={now} />
        <Time at={recent.to} now={now} />
      </figcaption>
    </figure>
  );
}
