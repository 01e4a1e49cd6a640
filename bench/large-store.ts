import { DAY, HOUR } from '@acca/protocol/time';
import { openSessions } from '@acca/store/sessions';
import { Recorder } from '../test/support/recorder';
import { recordSampleDay } from '../test/support/sample-day';

/** Fills a store with a year of ended sessions, their events, and today's sample on top. */
export function fillStore(stateFolder: string, { sessions, events }: { sessions: number; events: number }): void {
  const recorder = new Recorder(stateFolder);
  const start = Date.now() - 365 * DAY;
  const span = 360 * DAY;
  recorder.bus.transaction(() => {
    for (let index = 0; index < sessions; index++) {
      const at = start + Math.floor((index * span) / sessions);
      recorder.session(`s${index}`, at).ends(at + HOUR);
    }
  });
  const counter = (count: number) =>
    `with recursive counter(n) as (select 0 union all select n + 1 from counter where n + 1 < ${count})`;
  recorder.db.$client.exec(`${counter(events)}
    insert into events (at, session_id, actor, type, payload, state_before, state_after)
    select ${start} + n * ${Math.floor(span / events)}, 's' || (n * ${sessions} / ${events}), 'host',
      case n % 4 when 0 then 'turn.started' when 2 then 'turn.accepted' else 'activity.changed' end,
      case n % 2 when 1 then '{"activity":"idle"}' else '{"cursor":0}' end, 'active.running', 'active.running'
    from counter`);
  recordSampleDay(recorder, Date.now());
  // The sample's open sessions are made up, so a daemon must not try to continue them.
  for (const { id } of openSessions(recorder.db)) {
    recorder.bus.publish({ actor: 'owner', sessionId: id, event: { type: 'end.requested' } });
    recorder.bus.publish({ actor: 'host', sessionId: id, event: { type: 'process.exited', code: 0, cause: 'ended' } });
  }
  recorder.dispose();
}
