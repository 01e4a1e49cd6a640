import { labelOf } from '@acca/protocol/session';
import type { VNode } from 'preact';
import type { MonitorStatus } from '../../monitor/view';
import { Sentence, Time } from '../parts';

export function Resumes({ days }: { days: MonitorStatus['resumes'] }): VNode {
  const total = days.reduce((sum, { count }) => sum + count, 0);
  const most = Math.max(1, ...days.map(({ count }) => count));
  return (
    <section aria-labelledby="resumes">
      <h2 id="resumes">This week</h2>
      <div class="card resumes">
        <p>
          <span class="figure">{total}</span> {total === 1 ? 'resume' : 'resumes'} by acca
        </p>
        <ol>
          {days.map(({ day, count }) => (
            <li key={day}>
              <span>{count}</span>
              <i class={count > 0 ? 'some' : undefined} style={{ height: `${(60 * count) / most}%` }} />
              <span class="muted">{new Date(day).toDateString().slice(0, 3)}</span>
            </li>
          ))}
        </ol>
      </div>
    </section>
  );
}

export function Events({ events, sessions, now }: Pick<MonitorStatus, 'events' | 'sessions'> & { now: number }): VNode {
  const labels = new Map<string | null, string>(sessions.map((session) => [session.id, labelOf(session)]));
  return (
    <section aria-labelledby="events">
      <h2 id="events">Latest events</h2>
      {events.length === 0 ? (
        <p class="card empty">
          <strong>Nothing has happened yet</strong>
          <span>Every limit, wait and resume is listed here.</span>
        </p>
      ) : (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which needs the focus
        <ol class="card events" tabIndex={0} aria-labelledby="events">
          {events.toReversed().map(({ seq, at, sessionId, text }) => (
            <li key={seq}>
              <Time at={at} now={now} seconds />
              <strong>{labels.get(sessionId) ?? sessionId ?? 'acca'}</strong>
              <Sentence text={text} />
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
