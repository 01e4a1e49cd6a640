import { labelOf } from '@acca/protocol/session';
import { formatDuration, formatLocalTime } from '@acca/protocol/time';
import type { VNode } from 'preact';
import { type MonitorSession, PHASE_LETTERS, type Phase, SLOT_MS, SLOTS, type TimelineView } from '../../monitor/view';
import { Sentence, StatusBadge } from '../parts';
import { CONCERNS, concernOf } from './headline';

const PHASES = Object.keys(PHASE_LETTERS) as Phase[];
const HOURS_PER_TICK = 4;

export function Sessions({ sessions, start }: { sessions: MonitorSession[]; start: number }): VNode {
  const rank = (session: MonitorSession): number => CONCERNS.indexOf(concernOf(session));
  return (
    <section aria-labelledby="sessions">
      <div class="heading">
        <h2 id="sessions">Sessions</h2>
        {sessions.length > 0 && (
          <ul class="legend muted" aria-hidden="true">
            {PHASES.map((phase) => (
              <li key={phase}>
                <i class={`phase ${phase}`} /> {phase}
              </li>
            ))}
          </ul>
        )}
      </div>
      {sessions.length === 0 ? (
        <p class="card empty">
          <strong>No sessions in the last day</strong>
          <span>
            Start one with <code>acca run claude</code> and acca continues it after a limit.
          </span>
        </p>
      ) : (
        <div class="card">
          <Axis start={start} />
          <ul>
            {sessions
              .toSorted((a, b) => rank(a) - rank(b))
              .map((session) => (
                <Session key={session.id} session={session} start={start} />
              ))}
          </ul>
        </div>
      )}
    </section>
  );
}

function Axis({ start }: { start: number }): VNode {
  // A tick close to either end would be cut off, or run into the word "now".
  const ticks = Array.from({ length: SLOTS }, (_, slot) => ({ slot, date: new Date(start + slot * SLOT_MS) }))
    .slice(SLOTS / 32, -SLOTS / 8)
    .filter(({ date }) => date.getMinutes() === 0 && date.getHours() % HOURS_PER_TICK === 0);
  return (
    <div class="row axis muted" aria-hidden="true">
      <span>What happens next</span>
      <div>
        {ticks.map(({ slot, date }) => (
          <span key={slot} class="tick" style={{ left: share(slot) }}>
            {formatLocalTime(+date, +date)}
          </span>
        ))}
        now
      </div>
    </div>
  );
}

function Session({ session, start }: { session: MonitorSession; start: number }): VNode {
  return (
    <li class="row session">
      <div>
        <div class="who">
          <h3>{labelOf(session)}</h3>
          <span class="muted">{session.tool}</span>
          <StatusBadge status={session.status} />
        </div>
        <p>
          <Sentence text={session.next} />
        </p>
      </div>
      <Timeline timeline={session.timeline} start={start} />
    </li>
  );
}

function Timeline({ timeline, start }: { timeline: TimelineView; start: number }): VNode {
  const clock = (slot: number): string => formatLocalTime(start + slot * SLOT_MS, start + SLOTS * SLOT_MS - 1);
  const spans = [...timeline.slots.matchAll(/(.)\1*/g)].flatMap(({ 0: run, index }) => {
    const phase = PHASES.find((each) => run.startsWith(PHASE_LETTERS[each]));
    return phase ? { phase, index, length: run.length } : [];
  });
  const totals = Object.entries({
    working: timeline.workingMs,
    waiting: timeline.waitingMs,
    blocked: timeline.blockedMs,
  })
    .filter(([, ms]) => ms > 0)
    .map(([phase, ms]) => `${formatDuration(ms)} ${phase}`);
  return (
    <div>
      <div class="track" aria-hidden="true">
        {spans.map(({ phase, index, length }, position) => (
          <i
            key={position}
            class={`phase ${phase}`}
            style={{ left: share(index), width: share(length) }}
            title={`${phase}, ${clock(index)} to ${clock(index + length)}`}
          />
        ))}
      </div>
      <p class="totals muted">{totals.join(' · ') || 'No turns in the last 24 hours'}</p>
    </div>
  );
}

function share(slots: number): string {
  return `${(100 * slots) / SLOTS}%`;
}
