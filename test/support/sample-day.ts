import { DAY, HOUR, MINUTE } from '@acca/protocol/time';
import { saveUsage } from '@acca/store/usage';
import { PRIVATE, type Recorder } from './recorder';

/** A made-up day with a session in each situation, six resumes in its week, and three usage windows. */
export function recordSampleDay(recorder: Recorder, now: number): void {
  const ago = (hours: number): number => Math.round(now - hours * HOUR);
  const codexReset = ago(-1.2);

  const earlier = recorder.session('k3v9', ago(125), { name: 'search-index' });
  for (const hours of [120, 76, 70, 48])
    earlier
      .works(ago(hours + 3))
      .waits(ago(hours + 1), ago(hours))
      .resumes(ago(hours));
  earlier.ends(ago(46));

  const api = recorder.session('a7f2', ago(23), { name: 'api-refactor' });
  api.works(ago(22.8), ago(21.6)).works(ago(21)).waits(ago(19.2), ago(17)).resumes(ago(17)).idles(ago(14.5));
  api.works(ago(9.5)).waits(ago(6.4), ago(3.5));
  const migration = recorder.session('m4q8', ago(16), { name: 'db-migration', tool: 'codex' });
  migration.works(ago(15.8), ago(13)).works(ago(11), ago(10.2));
  const docs = recorder.session('d2x5', ago(12), { name: 'docs-site', tool: 'opencode' });
  docs.works(ago(11.8), ago(8.6)).works(ago(4.4));
  migration.works(ago(3.8));
  api.resumes(ago(3.5), 4 * MINUTE);
  docs.stops(ago(2.1), 'login');
  migration.waits(ago(1.4), codexReset);

  const meter = (
    tool: string,
    window: string,
    length: number,
    resetsAt: number,
    until: number,
    percent: number,
  ): void => {
    const start = resetsAt - length;
    for (let step = 1; step <= 60; step++) {
      const usedPercent = Math.round((percent * (step + 1.6 * Math.sin((step * Math.PI) / 6))) / 60);
      const at = Math.round(start + ((until - start) * step) / 60);
      saveUsage(recorder.db, { tool, profile: `/${PRIVATE}/profile` }, [{ window, usedPercent, resetsAt }], at);
    }
  };
  meter('claude', 'five_hour', 5 * HOUR, ago(-1.5), now, 84);
  meter('claude', 'seven_day', 7 * DAY, ago(-52), now, 47);
  meter('codex', 'five_hour', 5 * HOUR, codexReset, ago(1.4), 100);
}
